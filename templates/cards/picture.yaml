# One picture that fills the piece. A folder of pictures is printed with this.
format: 1
elements:
  picture: {picture: "{image}"}
