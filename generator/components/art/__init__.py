"""The bundled icons and illustrations."""
