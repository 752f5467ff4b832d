import subprocess
import sys

SCRIPT = """
import sys
from generator.cli.deferred_modules import defer_seldom_used_modules

defer_seldom_used_modules()
import reportlab.pdfbase.pdfdoc

assert "PIL._imaging" not in sys.modules
from PIL import Image

assert Image.new("L", (2, 3)).size == (2, 3)
"""


def test_pillow_is_loaded_only_once_it_is_used():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
