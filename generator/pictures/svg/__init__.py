"""Users' SVG pictures: read, cleaned and converted in another process."""
