"""A PNG for each design and back, and a CSV of how many of each to order."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.drawing.shapes import Page, Shape
from generator.exports.export import Export, File, as_text, back_key, centred, csv_bytes, is_sideways
from generator.exports.print_services import DPI, PIXEL, SERVICES, Fit, Pixels, Service, nearest
from generator.files import limits
from generator.files.names import file_names
from generator.layout import marks
from generator.layout.cuts import Cut
from generator.layout.pieces import ART_OVERRUN, Component, Design, Kind
from generator.phrases import ENGLISH
from generator.printing.planning import settings_of
from generator.problems import fault, warning
from generator.problems.wording import quoted
from generator.writers.png import png_bytes, render

_SERVICE_BLEED = 25.4 / 8
# A piece that grows or shrinks by more than this, in mm, no longer matches one that was printed at home.
_NOTICED_CHANGE = 2.0


class _Format(NamedTuple):
    """How pieces of one cut become pictures."""

    pixels: Pixels
    scale: float = 1
    turn: float = 0
    product: str = ""

    def page(self, art: Shape, design: Design, is_back: bool = False) -> Page:
        if self.pixels[0] * self.pixels[1] > limits.EXPORTED_PIXELS:
            message = f"{quoted(design.id)} would be {self.pixels[0]} x {self.pixels[1]} pixels, too large to export"
            raise fault(message, hint="leave it out with --only")
        # A back is seen from the other side, so it turns the other way to keep its top behind the front's.
        turn = -self.turn if is_back else self.turn
        return centred(art, design.size, (self.pixels[0] * PIXEL, self.pixels[1] * PIXEL), self.scale, turn)


def files(export: Export) -> Iterator[File]:
    _, components = export.load()
    service = SERVICES[export.preset] if export.preset else None
    bleed = _SERVICE_BLEED if export.options.bleed is None else settings_of(export.options).bleed
    export.next_step = "quantities.csv says how many of each to order."
    if bleed > ART_OVERRUN:
        raise fault(
            f"a bleed of {bleed:g} mm is too wide: the art runs only {ART_OVERRUN:g} mm past the cut",
            hint=f"use --bleed {ART_OVERRUN:g}mm or less",
        )
    rows = [["component", "id", "quantity", "front", "back", *(["product", "scale"] if service else [])]]
    folders = file_names(component.name for component in components)
    unmatched = []
    for component in components:
        cuts = dict.fromkeys(design.cut for design in component.designs)
        formats = {cut: _format(component, cut, bleed, service, export) for cut in cuts}
        if not all(form.product for form in formats.values()):
            unmatched.append(quoted(component.name))
        pages: dict[str, Page] = {}
        for design, front, back in _named(component, folders[component.name]):
            form = formats[design.cut]
            pages[front] = form.page(design.front(1) if design.cut.is_flat else marks.alone(component, design), design)
            if design.back:
                pages[back] = form.page(design.back, design, is_back=True)
            ordered = [form.product, f"{form.scale:.0%}"] if service else []
            rows.append([as_text(component.name), as_text(design.id), str(design.count), front, back, *ordered])
        for name, image in zip(pages, render(list(pages.values()), DPI), strict=True):
            yield name, png_bytes(image, DPI)
    if service and unmatched:
        message = f"{service.name} has no product of the shape and size of {ENGLISH.join(unmatched, 'or')}"
        export.warnings.append(warning(message, hint="those are exported at their own size"))
    yield "quantities.csv", csv_bytes(rows)


def _named(component: Component, folder: str) -> Iterator[tuple[Design, str, str]]:
    """Each design with the files of its front and back. A shared back is named after the first design with it."""
    names = file_names((design.id for design in component.designs), taken=["back"])
    has_one_back = len({back_key(design) for design in component.designs}) == 1
    backs: dict[object, str] = {None: ""}
    for design in component.designs:
        back = f"{folder}/back.png" if has_one_back else f"{folder}/backs/{names[design.id]}.png"
        yield design, f"{folder}/{names[design.id]}.png", backs.setdefault(back_key(design), back)


def _format(component: Component, cut: Cut, bleed: float, service: Service | None, export: Export) -> _Format:
    if service and (fit := nearest(service, cut, component.kind)):
        _report_fit(component, cut, service, fit, export)
        return _Format(fit.product.file, fit.scale, 90 if fit.is_turned else 0, fit.product.name)
    across, down = (round((side + 2 * bleed) / PIXEL) for side in cut.size)
    if service and component.kind is Kind.CARD and is_sideways(cut):
        return _Format((down, across), turn=90)
    return _Format((across, down))


def _report_fit(component: Component, cut: Cut, service: Service, fit: Fit, export: Export) -> None:
    product, turned = fit.product, ""
    if fit.is_turned:
        turned = " and turned onto a flat side" if cut.shape == "hex" else " and turned upright"
    pixels = f"{product.file[0]} x {product.file[1]} px"
    export.notes.append(f"{component.name}: {product.name}, {pixels}, art scaled to {fit.scale:.0%}{turned}")
    # A rectangle is given upright, by two lengths, and any other shape by its shortest width.
    before, after = (sorted(size) if cut.shape == "rectangle" else [min(size)] for size in (cut.size, product.size))
    if any(abs(new - old) > _NOTICED_CHANGE for old, new in zip(before, after, strict=True)):
        old, new = (" x ".join(f"{side:.0f}" for side in size) for size in (before, after))
        message = f"{quoted(component.name)} is {old} mm, and {service.name} cuts its {product.name} at {new} mm"
        rim = f", and {fit.spare / 2:.1f} mm of its bleed shows at two edges" if fit.spare > _NOTICED_CHANGE else ""
        export.warnings.append(warning(message, hint=f"the art is scaled to {fit.scale:.0%}{rim}"))
