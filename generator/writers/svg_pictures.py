"""Pictures in an SVG."""

import base64
from xml.etree.ElementTree import Element

from generator.drawing.shapes import Picture


class SvgPictures:
    def element(self, picture: Picture, id_prefix: str) -> Element:
        source = f"data:image/{picture.kind};base64,{base64.b64encode(picture.data).decode()}"
        return Element("image", {"xlink:href": source}, width="1", height="1", preserveAspectRatio="none")
