# Names for the colours that the templates share.
format: 1
colours: {text: "#16324a", paper: "#fbf3df", ink: "#16324a", sea: "#2f8aa6", deep: "#216c8c", foam: "#bfe6e6",
          coral: "#c8452f", brass: "#eab63e", sand: "#efd69c"}
