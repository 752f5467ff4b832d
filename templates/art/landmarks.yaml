# Buildings, boats and creatures that stand on the origin, for scenes and boards. Layers are as in motifs.yaml.
lamp:
  - {d: M-0.7 -0.9 h1.4 v1.8 h-1.4 Z, fill: "#4e3826", unless: [dusk, night]}
  - {d: M-0.7 -0.9 h1.4 v1.8 h-1.4 Z, fill: "#ffdf70", glows: true, when: [dusk, night]}
farmhouse:
  - {d: M3.4 -8 V-11.6 H5 V-8 Z, fill: "#a58a70"}
  - {d: M-8 0 V-5.4 L-4.6 -9.6 L-1 -5.4 V0 Z, fill: "#fdf3dc"}
  - {d: M-1 0 V-5.4 H8 V0 Z, fill: "#dfcdaa"}
  - {d: M-4.8 -10.2 H5.4 L9 -5 H-1.2 Z, fill: main}
  - {d: M-8.6 -5 L-4.7 -9.9, stroke: main -25, width: 0.8}
  - {d: M2.4 0 V-3.6 H4.4 V0 Z, fill: "#6b4a2b"}
  - {use: lamp, at: [[-4.6, -3.2], [0.7, -2.6, 0.85], [6.2, -2.6, 0.85], [-4.6, -6.6, 0.6]]}
haystack:
  - {d: M-4 0 C-4.6 -5 -2 -7.4 0 -7.8 C2 -7.4 4.6 -5 4 0 Q0 1 -4 0 Z, fill: main -18}
  - {d: M-4 0 C-4.6 -5 -2 -7.4 0 -7.8 C1.4 -5.6 1.6 -2.6 1 0.5 Z, fill: main +22}
  - {d: M-2.8 -3.4 l0.3 -1.2 M-1 -1.4 v-1.4 M-0.8 -5 l0.2 -1, stroke: main -25, width: 0.3}
sheep:
  - {d: M-1.5 0 V-1.6 M1.3 0 V-1.6, stroke: "#3c332e", width: 0.55}
  - {d: M-2 -1.2 C-3.8 -1.6 -3.4 -4.2 -1.6 -4 C-1 -5 1 -5 1.5 -4 C3.4 -4 3.4 -1.4 1.8 -1.2 C1 -0.6 -1 -0.6 -2 -1.2 Z, fill: "#fffaf0"}
  - {d: M2 -4 C3 -4.6 4.6 -3.4 4.2 -2.4 C3.4 -1.8 2 -2.6 2 -4 Z, fill: "#3c332e"}
scarecrow:
  - {d: M0 0 V-12 M-5 -9.2 H5, stroke: "#6b4a2b", width: 0.6}
  - {d: M-4 -10.2 H4 V-8.2 H1.9 L2.3 -3.8 L0.8 -4.6 L0 -3.6 L-1 -4.6 L-2.3 -3.8 L-1.9 -8.2 H-4 Z, fill: "#b9482f"}
  - {discs: [[0, -11.6, 1.6]], fill: "#f3dfa8"}
  - {d: M-3 -12.2 L-1.2 -12.9 L0 -15.4 L1.3 -12.9 L3 -12.2 Z, fill: "#4e3826"}
fence:
  - {d: M-9 0 V-4 M-3 0 V-4.2 M3 0 V-3.9 M9 0 V-4.1 M-10 -3 H10 M-10 -1.4 H10, stroke: "#8a6440", width: 0.6}
lighthouse:
  - {d: M-3.4 0 L-2 -17 H2 L3.4 0 Z, fill: "#fffaf0"}
  - {d: M-3.1 -3.4 L-2.8 -7 H2.8 L3.1 -3.4 Z M-2.5 -10.6 L-2.25 -14 H2.25 L2.5 -10.6 Z M-2.4 -20.4 L0 -23.2 L2.4 -20.4 Z, fill: "#c8402c"}
  - {d: M-1.5 -17 V-20.4 H1.5 V-17 Z, fill: "#ffdf70", glows: true}
  - {d: M-2.9 -17 H2.9 M0 0 V-1.8, stroke: "#3c332e", width: 0.9}
ship:
  - {d: M-3.4 -4 V-19 M3.6 -4 V-16 M8 -5 L12.6 -7.4, stroke: "#4e3826", width: 0.5}
  - {d: M-7.4 -6.4 Q-5.6 -9.4 -7 -12.4 H-0.2 Q1.6 -9.4 0 -6.4 Z M-6 -13.2 Q-5 -15.2 -5.8 -17.2 H-1.2 Q0 -15.2 -0.8 -13.2 Z M1.2 -6.4 Q2.6 -10 1.2 -14 H6 Q8.2 -10 6.6 -6.4 Z, fill: "#fffaf0"}
  - {d: M-3.4 -19.2 V-21 L0.4 -20.2 Z, fill: "#c8402c"}
  - {d: M-10 -6.6 H-6.6 L-6 -4.6 H6 L9.6 -5.8 Q8.6 -1.4 6 0 H-7.4 Q-9.6 -2.4 -10 -6.6 Z, fill: "#7a4a2b"}
  - {d: M-8.6 -3 H7.8, stroke: "#e0b25a", width: 0.5}
  - {d: M-10 0.2 Q-7 -0.8 -4 0.2 T2 0.2 T9 0, stroke: "#e6f6ff", width: 0.6}
whale:
  - {d: M-9 0 C-9 -7.6 1 -7.4 4 -2.4 C5.4 -1 7 -2 7 -4 L4.8 -6.6 Q7 -6.8 7.9 -5.4 Q9 -7 11.2 -6.6 L8.9 -3.8 Q9 -1.2 7.6 0 Z, fill: "#35527c"}
  - {discs: [[-5.6, -2.2, 0.45]], fill: "#ffffff"}
  - {d: M-4 -6.4 Q-4 -10.4 -6.6 -9.6 M-4 -6.4 Q-3.6 -11 -1.2 -9.8 M-10.6 0.2 Q-7 -0.8 -4 0.2 T2 0.2 T9.6 0, stroke: "#e6f6ff", width: 0.6}
serpent:
  - {d: M-1.6 0 C-1.6 -5.6 4.4 -5.6 4.4 0 M7.6 0 C7.6 -3.8 11.6 -3.8 11.6 0 M-5.6 0 C-4 -4 -5 -8 -7.6 -8, stroke: "#3f9668", width: 2}
  - {d: M-6.4 -9.2 L-11 -8.4 L-11.2 -7 L-7 -6.6 Z M-6.6 -9 L-5 -11 L-5 -8.6 L-3.2 -8.6 L-4.2 -6.6 Z, fill: "#3f9668"}
  - {discs: [[-8, -8.2, 0.4]], fill: "#ffffff"}
  - {d: M-8.6 0.7 Q-5.6 -0.2 -3 0.7 T3 0.7 T9 0.7 T14 0.5, stroke: "#e6f6ff", width: 0.7}
islet:
  - {d: M-17 0 C-16 -6 16 -6 17 0 C16 5.6 -16 5.6 -17 0 Z, fill: "#9fdde2"}
  - {d: M-13 0 C-9 -6.4 8 -7 13 0 C8 3.4 -8 3.4 -13 0 Z, fill: "#f4dfa4"}
  - {d: M-8 -2.6 C-5 -7 5 -7 8 -2.6 C4 -0.8 -4 -0.8 -8 -2.6 Z, fill: "#6cb45a"}
stilt-hut:
  - {d: M-5 0 V-6 M-0.6 0.6 V-6 M4.6 0 V-6 M-5 -1.4 L-0.6 -4.6 M7.6 0 L6 -5.4, stroke: "#4a3a30", width: 0.7}
  - {d: M-5.4 -5.4 L-4.8 -12 H4.4 L5 -5.4 Z, fill: "#8a6e52"}
  - {d: M-7 -5.4 H7, stroke: "#4a3a30", width: 0.9}
  - {d: M-7.6 -10.8 Q-2 -14 -1 -21 Q1.6 -14.6 7.2 -11.2 Q0 -9.6 -7.6 -10.8 Z, fill: main}
  - {d: M-1 -21 Q1.6 -14.6 7.2 -11.2 L2 -10.3 Z, fill: main -22}
  - {d: M0.8 -5.8 V-9.4 H3 V-5.8 Z, fill: "#33283f"}
  - {d: M-3.2 -9.2 h1.9 v1.9 h-1.9 Z, fill: "#ffdf70", glows: true}
heron:
  - {d: M0 0 V-6 M1.2 -6 L2.2 -3.4 L0.2 -3, stroke: "#d9a85a", width: 0.35}
  - {d: M-4.4 -5.2 C-2.6 -9.6 1 -10 2.4 -9.4 C1 -11.6 0.4 -14.6 2.4 -14.6 C3.2 -14.6 3.6 -14.2 3.8 -13.8 L2.4 -13 C2.4 -11.6 4.4 -10 3.4 -7.8 C2.4 -5.4 -1.6 -5.6 -4.4 -5.2 Z, fill: "#eef2f4"}
  - {d: M-4.4 -5.2 C-3 -8.4 0 -9.2 1.6 -8.2 C1 -6.2 -2 -5.8 -4.4 -5.2 Z, fill: "#9aa8b8"}
  - {d: M3.5 -14.2 L6.8 -13.2 L3.1 -13.3 Z, fill: "#e9a820"}
frog:
  - {d: M-6 0 C-6 -2.2 6 -2.2 6 0 C6 2 -6 2 -6 0 Z, fill: "#4f8a4c"}
  - {d: M-3.2 0 C-4 -2 -2.6 -2.4 -2.2 -2.2 C-2.4 -5.6 2.4 -5.6 2.2 -2.2 C2.6 -2.4 4 -2 3.2 0 Z, fill: "#a3cf52"}
  - {discs: [[-1.2, -4.6, 0.85], [1.2, -4.6, 0.85]], fill: "#f6f3d8"}
  - {d: M-1.2 -4.6 h0.01 M1.2 -4.6 h0.01, stroke: "#26211c", width: 0.8}
  - {d: M-1.2 -3.1 Q0 -2.4 1.2 -3.1, stroke: "#26211c", width: 0.25}
goat:
  - {d: M-2.6 0 V-3 M-1.6 0 V-3 M1.4 0 V-3 M2.3 0 V-3, stroke: "#e6dccb", width: 0.55}
  - {d: M-3.6 -6 L-2.8 -5.4 H1.4 L2.4 -7.6 H3.6 L5.2 -6.2 L4.4 -5.8 L4.2 -4.6 L3.4 -5.6 L2.8 -2.6 H-3 Z, fill: "#fffaf0"}
  - {d: M3 -7.6 Q2.4 -10.2 0.4 -9, stroke: "#4e3826", width: 0.55}
watchtower:
  - {d: M-3.2 0 L-2.6 -11 H-3.6 V-14.6 H-2.2 V-13.4 H-0.7 V-14.6 H0.7 V-13.4 H2.2 V-14.6 H3.6 V-11 H2.6 L3.2 0 Z, fill: "#eadcc4"}
  - {d: M1 0 V-13.4 H2.2 V-14.6 H3.6 V-11 H2.6 L3.2 0 Z, fill: "#bfa98e"}
  - {d: M0 -14.6 V-19.4, stroke: "#4e3826", width: 0.3}
  - {d: M0 -19.4 L4 -18.2 L0 -17 Z, fill: "#c8402c"}
  - {use: lamp, at: [[-0.7, -8.4, 0.9], [-0.7, -3.4, 0.9]]}
dragon:
  - {d: M-1 -1 L-3 -9 L-10.6 -7 Q-7.6 -6 -7.8 -3.8 Q-5.4 -4 -4.8 -1.4 Z, fill: main -22}
  - {d: M-14 -2 L-11.6 -2.4 L-12 -1.2 C-9 3 -6 -1.6 -1 -1.6 C3 -1.6 3.6 -5.6 6.4 -5.4 L6 -7.2 L7.8 -5.4 L11 -4 L10.6 -3 L7.4 -3.2 C6 -2 5.6 1.2 2 1.6 L2.6 3.4 L0.4 1.8 L-3 1.6 L-4.2 3.4 L-4.4 1.4 C-8 2.6 -11 2.6 -12.6 -0.6 Z, fill: main}
  - {d: M1.6 -1.2 L2.4 -11.4 L-5.6 -12.6 Q-3.4 -10 -4.6 -7.6 Q-2 -6.6 -2.8 -4 Q-1.4 -3.4 -1.6 -1.2 Z, fill: main +18}
  - {discs: [[7.8, -4.5, 0.32]], fill: "#ffdf70", glows: true}
volcano:
  - {discs: [[1, -23, 2.6], [4, -26.4, 3.2], [8.6, -28, 2.6], [12, -27.6, 1.8]], fill: "#efe4dc"}
  - {d: M-18 0 Q-8 -7 -4 -19 H4 Q8 -7 18 0 Q0 2 -18 0 Z, fill: main}
  - {d: M4 -19 Q8 -7 18 0 Q11 0.8 5 1 L2 -7 L2.6 -12 L1 -19 Z, fill: main -28}
  - {d: M-4 -19 Q0 -20.6 4 -19 L4.6 -16 L2.6 -16.8 L2.2 -11 L0.6 -16 L-1.4 -13.6 L-2.2 -16.8 L-4.8 -15.6 Z, fill: "#ff8a2a", glows: true}
stag:
  - {use: deer, at: [[0, -4.2]]}
hare:
  - {d: M-2.6 0 C-3.6 -3 -0.6 -4 0.8 -3.2 L0.2 -6.8 L1.5 -4.2 L2 -7 L2.4 -4 C3.8 -3.4 3.6 -2.2 2.2 -2 L2.2 0 Z, fill: "#c9a27a"}
  - {discs: [[-2.9, -0.9, 0.7]], fill: "#fffaf0"}
rock:
  - {d: M-6 0 L-4.4 -4 L-1 -6 L3.4 -4.6 L6 0 Q0 1 -6 0 Z, fill: main -22}
  - {d: M-6 0 L-4.4 -4 L-1 -6 L1.4 -3.6 L0 0.5 Z, fill: main +12}
turret:
  - {d: M-3 0 V-16 H3 V0 Q0 1 -3 0 Z, fill: "#f6ecd6", stroke: "#8a7660", width: 0.2}
  - {d: M1 0.4 V-16 H3 V0 Z, fill: "#d3c2a5", when: [paint]}
  - {d: M-4 -15.6 Q-1.4 -19 0 -25 Q1.4 -19 4 -15.6 Q0 -14.4 -4 -15.6 Z, fill: main}
  - {d: M0 -25 Q1.4 -19 4 -15.6 L1.2 -15.05 Z, fill: main -25, when: [paint]}
  - {use: lamp, at: [[-0.6, -11.6, 0.9]]}
# 48 wide and 44 tall.
castle:
  - {use: turret, at: [[-10.5, -8, 1.1], [10.5, -8, 1.1]]}
  - {d: M-8 -6 V-25 H-5.8 V-23.4 H-3.6 V-25 H3.6 V-23.4 H5.8 V-25 H8 V-6 Z, fill: "#eadcc0", stroke: "#8a7660", width: 0.2}
  - {use: turret, at: [[0, -13, 1.25]]}
  - {d: M-20 0 V-13 H-17.6 V-11.4 H-15.2 V-13 H-12.8 V-11.4 H-10.4 V-13 H-8 V-11.4 H-6 V-16 H-3.6 V-14.4 H-1.2 V-16 H1.2 V-14.4 H3.6 V-16 H6 V-11.4 H8 V-13 H10.4 V-11.4 H12.8 V-13 H15.2 V-11.4 H17.6 V-13 H20 V0 Z, fill: "#f6ecd6", stroke: "#8a7660", width: 0.2}
  - {d: M6 0 V-11.4 H8 V0 Z M-17 -3 h3 M-12 -7 h3 M10 -4 h3 M13 -8 h2.6 M-10 -2 h2, fill: "#d3c2a5", stroke: "#d3c2a5", width: 0.35, when: [paint]}
  - {use: turret, at: [[-20, 0.4], [20, 0.4]]}
  - {d: M-3.6 0 V-6 C-3.6 -11 3.6 -11 3.6 -6 V0 Z, fill: "#6b4a2b", stroke: "#b9a585", width: 0.8}
  - {d: M0 0 V-9.4 M-1.8 0 V-8.8 M1.8 0 V-8.8, stroke: "#4e3826", width: 0.25}
  - {use: lamp, at: [[-5.4, -20, 0.9], [5.4, -20, 0.9]]}
beacon-isle:
  - {use: islet}
  - {use: lighthouse, at: [[4.6, -2.6]]}
  - {use: palm, at: [[-7, -1.4, 0.42]]}
field:
  - {d: M-11 -4 Q0 -7.6 9 -5.6 L12 3.6 Q0 4 -9 7 Z, fill: main, stroke: main -22, width: 0.5}
  - {d: M-10 -1.8 Q0 -5.2 9 -3.7 M-9.6 0.4 Q0 -2.8 9.6 -1.8 M-9.2 2.6 Q0 -0.4 10.2 0.1 M-8.8 4.8 Q0 2 10.8 1.9, stroke: main -16, width: 0.7}
  - {use: shrub, fill: "#79a648", at: [[-9.6, -3.4, 0.42], [9.6, 4.6, 0.5], [5.4, 4.8, 0.34]]}
mire:
  - {d: M-7 0 C-7 -3 -2 -3.4 0.6 -2.4 C4 -3.6 7.6 -2 7 0.4 C6 3.2 1 2.2 -1 2.8 C-4 3.2 -7 2 -7 0 Z, fill: main, stroke: main -25, width: 0.4}
  - {d: M-4 -0.4 h3 M1 0.8 h3.4, stroke: main +45, width: 0.4}
# Of radius 41, under the castle.
courtyard:
  - {discs: [[0, 0, 38.6]], fill: "#d9eef2", stroke: main, width: 0.5}
  - {use: cloud, fill: "#ffffff", at: [[-20, -17, 0.8], [25, -5, 0.6], [-28, 1, 0.5]]}
  - {d: M-33.6 18.6 Q-20 12 0 14 Q20 12 33.6 18.6 A38.4 38.4 0 0 1 -33.6 18.6 Z, fill: "#93c070"}
  - {use: poplar, fill: "#56a046", at: [[-29, 21, 0.65], [29, 21, 0.65]]}
  - {d: M-3.6 26 H3.6 L8 37.5 Q0 39.2 -8 37.5 Z, fill: "#f6e7b8"}
# From above, across a wall that runs left and right.
gatehouse:
  - {d: M-4.6 -6.4 H4.6 V2.6 H-4.6 Z, fill: "#c9a066", stroke: "#6b4a2b", width: 0.3}
  - {d: M-4.6 -4.9 H4.6 M-4.6 -3.4 H4.6 M-4.6 -1.9 H4.6 M-4.6 -0.4 H4.6 M-4.6 1.1 H4.6, stroke: "#8a6440", width: 0.25}
  - {discs: [[-7.6, 0.4, 3.4], [7.6, 0.4, 3.4]], fill: "#e4d8c0", stroke: "#7d6e5c", width: 0.4}
  - {discs: [[-7.6, 0.4, 2.5], [7.6, 0.4, 2.5]], fill: main}
  - {d: M-7.6 0.4 V-2.1 A2.5 2.5 0 0 1 -7.6 2.9 Z M7.6 0.4 V-2.1 A2.5 2.5 0 0 1 7.6 2.9 Z, fill: main -25, when: [paint]}
# For a title in a box 74 by 16.
scroll:
  - {d: M-36 -4 H-50 L-45.6 3 L-50 10.6 H-33 V6 Z M36 -4 H50 L45.6 3 L50 10.6 H33 V6 Z, fill: main, stroke: main -55, width: 0.4}
  - {d: M-40 7.6 L-33 10.6 V6 Z M40 7.6 L33 10.6 V6 Z, fill: main -45}
scroll-face:
  - {d: M-40 -8.4 Q0 -13.4 40 -8.4 V7.8 Q20 9.6 0 9 Q-20 9.6 -40 7.8 Z, fill: main, stroke: "#5a4630", width: 0.45}
