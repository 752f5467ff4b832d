# Small drawings that stand on the origin, lit from the left, for scenes and boards. Each is a list of layers:
#
#   d, discs     SVG path data, and circles as x, y, radius; with `fill`, or `stroke` and `width`
#   use, at      another motif, placed at each x, y, scale, turn. Its `fill` becomes that motif's `main`.
#   fade         two colours, from top to bottom `between` two heights
#   when, unless seasons or hours; or `sketch` and `paint`, for themes that save ink and themes that do not
#   haze, glows  the percentage by which it fades into the distance; true if it gives its own light
#   detail       in a scene, which of its three versions has the layer
#
# A colour is a code, `main`, or a name from components/lighting.py. `main +30` is lighter and `main -20` darker.
fir:
  - {d: M-0.7 0 V-4 H0.7 V0 Z, fill: "#4e3826"}
  - {d: M0 -20 Q1.4 -16.4 3.2 -14.2 L2 -14.2 Q3.2 -11.2 4.8 -9.2 L3.2 -9.3 Q4.6 -5.6 6.6 -3.4 Q3 -2 0 -2.6 Q-3 -2 -6.6 -3.4 Q-4.6 -5.6 -3.2 -9.3 L-4.8 -9.2 Q-3.2 -11.2 -2 -14.2 L-3.2 -14.2 Q-1.4 -16.4 0 -20 Z, fill: main -24}
  - {d: M0 -20 L0.7 -15 L-0.8 -14.2 H-3.2 Q-1.4 -16.4 0 -20 Z M-2 -13.4 L0.9 -13.6 L1.3 -10.2 L-1 -9.2 H-4.8 Z M-3.4 -8.4 L1.2 -8.6 L1.8 -4.6 L-1.4 -3 L-6.6 -3.4 Z, fill: main +6, when: [paint]}
  - {d: M0 -20 L2 -15.8 L0.2 -16.4 L-2.6 -15 Z M-2.2 -13.6 H2.2 L3.4 -11.2 L0.6 -12 L-3.8 -10.4 Z M-3.4 -8.6 H3.4 L4.8 -5.8 L0.8 -6.8 L-5.4 -4.8 Z, fill: "#f4f9fc", when: [winter]}
oak:
  - {d: M-1.8 0 Q-0.8 -1.4 -0.9 -7 H0.9 Q0.8 -1.4 1.8 0 Z, fill: "#5e4128"}
  - {d: M-3.4 -5.2 C-6 -3.8 -9.4 -6 -8 -9 C-9.8 -11 -8.4 -14 -6 -14 C-6 -17.6 -2.6 -18.8 -0.6 -17.6 C1.6 -19.4 5.4 -18 5.4 -15 C8.4 -15 9.4 -11.6 7.8 -9.8 C9.6 -7 7 -3.8 3.8 -5.2 C2 -4.2 -1.6 -4.2 -3.4 -5.2 Z, fill: main -24}
  - {discs: [[-5.4, -8.6, 2.8], [-5.4, -11.8, 2.7], [-2.8, -14.8, 3.1], [1.8, -15, 3.1], [4.8, -12, 2.4], [-1, -10.4, 3.4], [3, -9, 2]], fill: main, when: [paint]}
  - {discs: [[-6, -12.4, 1.5], [-3.4, -15.6, 1.8], [1, -16.2, 1.5], [-2, -11.4, 1.6], [-6.2, -9, 1.1]], fill: main +22, when: [paint]}
poplar:
  - {d: M-0.5 0 V-4 H0.5 V0 Z, fill: "#5e4128"}
  - {d: M0 -2 C-4.6 -3 -3.4 -14 0 -21 C3.4 -14 4.6 -3 0 -2 Z, fill: main -20}
  - {d: M-0.4 -2.6 C-4.2 -4 -3.2 -14 0 -21 C1.2 -15 1.4 -7 -0.4 -2.6 Z, fill: main +6, when: [paint]}
shrub:
  - {d: M-5 0 C-7 -2.6 -4.6 -4.6 -3 -3.8 C-2.6 -7 2 -7 2.6 -4.2 C5.4 -5 7 -2 5 0 Z, fill: main -20}
  - {discs: [[-3.6, -2.4, 1.6], [-0.6, -4, 2.1], [2.6, -2.6, 1.3]], fill: main +4, when: [paint]}
cloud:
  - {d: M-12 0 C-15 0 -14.6 -3.8 -10.6 -3.6 C-10.4 -7 -6.2 -7.8 -4.4 -5.8 C-3.4 -11.4 4.6 -11 5.4 -5.4 C8 -6.8 11 -5 10.8 -2.8 C14.6 -3 15.6 0 12 0 Z, fill: main}
  - {d: M-12 0 C-9 -0.4 -8 -2.4 -5 -1.6 C-2 -3.6 2 -2.8 3.4 -1.8 C6 -3 9 -1.4 12 0 Z, fill: main -7, when: [paint]}
wisp:
  - {d: M-16 0 Q-8 -2.6 0 -1.6 Q8 -2.4 18 0 Q4 1 -16 0 Z M-6 2.8 Q4 1.2 13 2.8 Q4 3.6 -6 2.8 Z, fill: main}
halo:
  - {discs: [[0, 0, 15]], fill: main, haze: 82, when: [paint]}
  - {discs: [[0, 0, 10.5]], fill: main, haze: 55, when: [paint]}
  - {discs: [[0, 0, 6.5]], fill: main}
# The sky of a scene, down to a horizon at about 55.
sky:
  - {d: M-40 -40 H140 V10 H-40 Z, fill: sky, when: [paint]}
  - {fade: [sky, horizon], between: [-4, 52]}
  - {use: halo, fill: sun, at: [[24, 44, 1.1]], when: [dawn]}
  - {use: halo, fill: sun, at: [[30, 41, 1.4]], when: [dusk]}
  - {discs: [[20, 17, 6]], fill: sun, when: [day]}
  - {d: M24 9 A8 8 0 1 0 30.5 21 A7 7 0 0 1 24 9 Z, fill: sun, when: [night]}
  - {discs: [[8, 9, 0.5], [40, 7, 0.4], [47, 19, 0.55], [60, 9, 0.4], [72, 16, 0.6], [86, 6, 0.45], [93, 21, 0.5], [12, 29, 0.4], [36, 27, 0.35], [80, 29, 0.35]], fill: sun, when: [night]}
  - {use: cloud, fill: cloud, at: [[68, 19, 1.05], [30, 25, 0.7], [96, 33, 0.7], [2, 36, 0.55]], when: [day]}
  - {use: wisp, fill: cloud, at: [[72, 17, 1.3], [22, 27, 1], [90, 32, 0.8], [40, 8, 0.7]], when: [dawn, dusk]}
snowfall:
  - {discs: [[6, 14, 0.6], [19, 38, 0.5], [31, 12, 0.7], [44, 31, 0.5], [55, 14, 0.6], [67, 36, 0.7], [82, 11, 0.5], [93, 42, 0.7], [11, 58, 0.8], [38, 52, 0.6], [58, 60, 0.8], [79, 55, 0.6], [24, 76, 0.9], [49, 82, 0.7], [88, 74, 0.9], [70, 88, 0.8]], fill: "#ffffff", glows: true, when: [winter], unless: [sketch]}
flowers:
  - {discs: [[-4, 0, 0.7], [-1, -1.6, 0.6], [1.6, 0.6, 0.75], [4.4, -0.8, 0.6]], fill: main}
bird:
  - {d: M-3 -1 Q-1.2 -2 0 0 Q1.2 -2 3 -1, stroke: main, width: 0.5}
ear:
  - {d: M0 0 Q-0.6 -7 0 -13, stroke: main -20, width: 0.5}
  - d: M0 -22 Q1.4 -20 0 -18 Q-1.4 -20 0 -22 Z M0 -16.6 Q-2.6 -17 -2.4 -20 Q0 -19.4 0 -16.6 Q2.6 -17 2.4 -20 Q0 -19.4 0 -16.6 Z M0 -14 Q-2.8 -14.4 -2.6 -17.4 Q0 -16.8 0 -14 Q2.8 -14.4 2.6 -17.4 Q0 -16.8 0 -14 Z M0 -11.4 Q-2.8 -11.8 -2.6 -14.8 Q0 -14.2 0 -11.4 Q2.8 -11.8 2.6 -14.8 Q0 -14.2 0 -11.4 Z
    fill: main
sheaf:
  - {use: ear, at: [[-1.5, 0, 0.7, -18], [0, 0, 0.85, 0], [1.5, 0, 0.7, 18]]}
windmill:
  - {d: M-5 0 L-3 -17 H3 L5 0 Z, fill: "#fffaf0"}
  - {d: M1.2 0 L1 -17 H3 L5 0 Z, fill: "#e3d5bc"}
  - {d: M-3.8 -17 Q0 -24 3.8 -17 Z M-1.7 0 V-3.5 Q-0.5 -5.5 0.7 -3.5 V0 Z, fill: "#a5502f"}
  - {use: sail, at: [[0, -17.5, 1, 35], [0, -17.5, 1, 125], [0, -17.5, 1, 215], [0, -17.5, 1, 305]]}
sail:
  - {d: M0 -3 H3.2 V-13 H0 Z, fill: "#f6ead0", stroke: "#6b4a2b", width: 0.35}
  - {d: M0 0 V-13.5 M0 -5.5 H3.2 M0 -8 H3.2 M0 -10.5 H3.2, stroke: "#6b4a2b", width: 0.4}
ripple:
  - {d: M-6 0 Q-4 -2.2 -2 0 Q0 -2.2 2 0 Q4 -2.2 6 0, stroke: main, width: 0.7}
frond:
  - {d: M0 0 C4 -6 12 -6 17 1 L13.5 -0.8 L12.5 0.5 L10.2 -1.5 L8.6 0.3 L6.8 -1.4 L5 0.5 Z, fill: main}
palm:
  - {d: M-1.6 0 C-1.5 -9 0.5 -18 4.5 -26 L6 -25.3 C3 -17 1.6 -9 2 0 Z, fill: "#8a5a30"}
  - {use: frond, fill: "#237a45", at: [[5, -26, 0.9, 35], [5, -26, 0.85, 150], [5, -26, 0.8, -80]]}
  - {use: frond, fill: "#38a058", at: [[5, -26, 1, -5], [5, -26, 0.95, 192], [5, -26, 0.85, -45], [5, -26, 0.85, 232]]}
  - {discs: [[4, -24.5, 1.2], [6.5, -24.3, 1.2]], fill: "#5a3a1e"}
boat:
  - {d: M-6 -2 H6.5 L4 0.5 H-4 Z, fill: "#a5402a"}
  - {d: M0.4 -14 Q5.5 -8 5.5 -3 H0.4 Z M-0.5 -12 V-3 H-5.5 Z, fill: "#ffffff"}
reeds:
  - {d: M0 0 V-15 M-1.2 0 Q-1.8 -6 -3.4 -11 M1.2 0 Q2 -6 3.8 -12.5 M-2 0 Q-3.5 -4 -6 -6 M2 0 Q4 -4 6.5 -5.5, stroke: main, width: 0.55}
  - {d: M0 -10.5 V-13.8 M-2.5 -7.8 L-3.2 -10.4 M2.8 -9 L3.5 -11.6, stroke: "#6b4630", width: 1.4}
toadstool:
  - {d: M-1.3 0 L-0.9 -4.5 H0.9 L1.3 0 Z, fill: "#efe6d2"}
  - {d: M-4.5 -4 C-4.5 -10 4.5 -10 4.5 -4 Q0 -3 -4.5 -4 Z, fill: main}
  - {discs: [[-2.2, -5.4, 0.7], [0.3, -7, 0.8], [2.4, -5.2, 0.6]], fill: "#f8f1e0"}
snag:
  - d: M-5 0 C-2 -4 -2.6 -14 -2 -22 C-5 -26 -10 -26 -14 -33 C-9 -28.5 -5 -29 -1.6 -26 C-1 -32 -3 -37 -1 -44 C-0.8 -39 0.2 -36 0.6 -33 C3 -35 6 -36 7.5 -41 C7.5 -35 4 -33 1.3 -29.5 L2 -20 C6 -23 11 -22 15 -27 C12 -20 6 -20 2.4 -15.5 C2.4 -9 2.6 -3 6 0 Z
    fill: main
  - {d: M-9 -27.5 v6 M-6.5 -26 v3.5 M8 -21 v6 M11 -22.5 v4 M5 -35 v4, stroke: "#7f9a6a", width: 0.7}
peak:
  - {d: M-15 0 L-10 -6.4 L-7.6 -8 L-5.4 -12.6 L-3.6 -13.4 L0 -20 L2.6 -16.6 L4.4 -13 L7 -11.6 L9.6 -6.2 L15 0 Q0 1.6 -15 0 Z, fill: main}
  - {d: M0 -20 L2.6 -16.6 L4.4 -13 L7 -11.6 L9.6 -6.2 L15 0 Q9 0.7 4 0.8 L1 -4 L2.4 -7.6 L-0.2 -11.4 L0.8 -15 Z M-5.4 -12.6 L-4.2 -8.6 L-5.6 -5.6 L-3.8 -1.4 L-7.2 -5.2 L-5.8 -8.4 Z, fill: main -25}
  - {d: M7 -11.6 L9.6 -6.2 L15 0 L10.6 0.4 L7.4 -4.6 Z, fill: main -36, when: [paint]}
  - {d: M0 -20 L0.8 -15 L-0.4 -12.4 L-1.4 -14.4 L-2.8 -12 L-3.6 -13.4 Z, fill: "#fffaf2"}
  - {d: M0 -20 L2.6 -16.6 L4.4 -13 L2.8 -13.8 L2 -11.8 L0.8 -15 Z, fill: "#ccd3e4"}
  - {d: M-3.6 -13.4 L0.8 -15 L-0.2 -11.4 L0.6 -8.6 L-1.8 -10.4 L-3 -7.4 L-4.8 -10.4 L-7.4 -7.4 L-5.4 -12.6 Z, fill: "#fffaf2", when: [winter]}
blaze:
  - {d: M0 0 C-7 0 -8 -7 -4.5 -12 C-4.2 -10 -3.5 -9 -2.5 -8.6 C-3.5 -14 -1.5 -18 1.5 -22 C1.5 -15 7 -13 7 -6.5 C7 -2.5 4 0 0 0 Z, fill: main}
  - {d: M0 0 C-4 0 -3.5 -5 0.5 -10 C1 -7 3.5 -6 3.5 -3.3 C3.5 -1.3 2 0 0 0 Z, fill: "#ffd866"}
swirl:
  - {d: M-20 0 C-12 -3 -6 2 2 0 C9 -2 8 -9 3.5 -9 C0 -9 -0.5 -4.5 2.8 -4.5 M-15 3.5 C-8 2 -2 5.5 8 3, stroke: main, width: 0.9}
tuft:
  - {d: M0 0 V-3.4 M-0.8 0 L-2.2 -2.6 M0.8 0 L2.2 -2.6, stroke: main, width: 0.5}
# A cut stone of radius 10, with a flat middle for its emblem.
gem:
  - {d: M-4.1 -10 H4.1 L10 -4.1 V4.1 L4.1 10 H-4.1 L-10 4.1 V-4.1 Z, fill: main -30, stroke: main -55, width: 0.6}
  - {d: M-4.1 -10 H4.1 L0 0 Z M-10 4.1 V-4.1 L0 0 Z, fill: main +35}
  - {d: M-10 -4.1 L-4.1 -10 L0 0 Z, fill: main +62}
  - {d: M4.1 -10 L10 -4.1 L0 0 Z M-4.1 10 L-10 4.1 L0 0 Z, fill: main +8}
  - {d: M10 4.1 L4.1 10 L0 0 Z, fill: main -45}
  - {d: M-3 -7.2 H3 L7.2 -3 V3 L3 7.2 H-3 L-7.2 3 V-3 Z, fill: main}
wheat-stand:
  - {use: ear, at: [[-8, 0, 1.3, -8], [-3, 0, 1.65, -1], [3, 0, 1.45, 6], [8, 1, 1.15, 13], [14, 2, 0.85, 10], [-13, 1, 0.9, -12]]}
# A far wood, from -20 to 130.
treeline:
  - d: M-20 9 V-8 l4 -9 l3 8 l4 -13 l4 12 l3 -7 l3 8 l4 -15 l4 13 l3 -6 l3 8 l4 -11 l3 10 l3 -5 l3 7 l3 -9 l3 9 l3 -6 l2 6 l3 -8 l3 8 l3 -5 l2 4 l4 -11 l3 9 l3 -6 l3 6 l4 -14 l4 13 l3 -8 l3 7 l4 -14 l4 14 l3 -7 l3 8 l4 -13 l4 12 l3 -7 l4 9 l4 -12 l4 12 l4 -8 l5 10 V9 Z
    fill: main
# Leaves that hang into a picture, around the origin.
bough:
  - {d: M-17 -13 C-10 -19 14 -19 20 -12 C25 -6 21 1 16 0 C17 7 9 10 6 6 C4 13 -5 13 -6 8 C-11 13 -19 9 -17 2 C-23 1 -24 -10 -17 -13 Z, fill: main -26}
  - {discs: [[-11, 2, 5.4], [-1, 3, 5.6], [9, -0.6, 5], [15, -6, 4.6], [3, -7, 7], [-10, -7, 7]], fill: main, when: [paint]}
  - {discs: [[-12, 0, 2.4], [-2.6, 1.4, 2.8], [8, -2.6, 2.2], [2, -7, 2.6], [-8, -6, 1.8], [14, -7, 1.8]], fill: main +20, when: [paint]}
# The light behind a stone, in the middle of a scene.
radiance:
  - {use: ray, at: [[50, 48, 1, 0], [50, 48, 1, 36], [50, 48, 1, 72], [50, 48, 1, 108], [50, 48, 1, -36], [50, 48, 1, -72], [50, 48, 1, -108]], when: [paint]}
  - {use: ray, at: [[50, 48, 0.8, 18], [50, 48, 0.8, 54], [50, 48, 0.8, 90], [50, 48, 0.8, -18], [50, 48, 0.8, -54], [50, 48, 0.8, -90]], when: [paint]}
  - {discs: [[50, 48, 23]], fill: main}
ray:
  - {d: M-3.2 -18 L0 -40 L3.2 -18 Z, fill: main}
