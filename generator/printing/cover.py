from generator.printing.first_page.advice import how_to_print as how_to_print
from generator.printing.first_page.advice import paper_name as paper_name
from generator.printing.first_page.fitting import first_page as first_page
