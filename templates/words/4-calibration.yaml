# The calibration sheet.
calibration.title: Printer calibration
calibration.back: Back. Read this sheet from the other side.
calibration.print: "**1. Print** both pages on one sheet of plain {paper}, at 100%, **{how}**."
calibration.hold: >-
  **2. Hold it to the light,** with this side toward you. A black dot should show in the square below. If it does not,
  the sheet was turned on its other edge: change that, or use {option}.
calibration.read: >-
  **3. Read X and Y.** A long line shows through each staircase. Take the number of the step that it covers.
calibration.type: "**4. Type this,** with your two numbers, signs and all, for X and Y:\n**{command}**"
calibration.build: >-
  **5. Build** with **{options}**. To check, print the new sheet that step 4 writes: both lines should cover the middle
  step.
calibration.scale: >-
  **Scale.** This bar is 100 mm, so its printed length in mm is your scale in percent. If that is not 100, choose actual
  size in the print dialog and start again.
