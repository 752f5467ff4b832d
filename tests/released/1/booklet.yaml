format: 1
sections:
  goal:
    title: Our rules
    blocks:
      - {when: {home: centre}, text: "We play to the centre of {name}."}
      - {figure: contents, caption: The box}
