"""Private. The means of drawing that every game shares: themes, icons, card templates, dice nets and booklets."""

from generator.studio.studio import Studio

__all__ = ["Studio"]
