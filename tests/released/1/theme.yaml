format: 1
extends: low-ink
colours: {trim: teal}
