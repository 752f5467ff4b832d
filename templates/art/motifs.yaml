# Small drawings that stand on the origin, for scenes, boards and pawns. A layer is SVG path data (`d`), `discs`
# (x, y, radius), or another motif (`use`) placed `at` x, y, scale, turn. `main` is the colour that the user of the
# motif chooses; `main +30` is lighter and `main -20` darker.
fir:
  - {d: M-0.8 0 V-4 H0.8 V0 Z, fill: main -45}
  - {d: M0 -20 L3.4 -13.5 H1.9 L5 -8.2 H3.1 L6.6 -2.6 H-6.6 L-3.1 -8.2 H-5 L-1.9 -13.5 H-3.4 Z, fill: main}
  - {d: M0 -20 L3.4 -13.5 H1.9 L5 -8.2 H3.1 L6.6 -2.6 H0.8 Z, fill: main -18}
oak:
  - {d: M-1.4 0 L-0.8 -7 H0.8 L1.4 0 Z, fill: "#5e4128"}
  - {d: M-4 -5 C-9 -5 -9.5 -11 -6 -12.3 C-6.5 -18 -1 -19.5 1.5 -17 C5 -18 7.5 -15 6.5 -12 C10 -10 8.5 -5 4 -5 Z, fill: main}
  - {d: M-5 -10 C-6 -15.5 -1.5 -17.5 1 -15.3 C3.5 -15.5 4.5 -13 2.5 -11.5 C1 -8.5 -3 -8.5 -5 -10 Z, fill: main +20}
cloud:
  - {d: M-11 0 C-14 0 -14 -4.5 -10 -4.3 C-10 -8 -5.5 -8.8 -4 -6.5 C-2.5 -12 5.5 -11.5 6 -5.5 C9 -7 12 -5 11.5 -3 C14 -2.5 13.5 0 11 0 Z, fill: main}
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
  - {d: M-14 0 L-6.5 -11 L-4.5 -12 L0 -20 L5 -12.5 L7 -11.5 L14 0 Z, fill: main}
  - {d: M0 -20 L5 -12.5 L7 -11.5 L14 0 H3.5 L0.5 -6 L2 -10 Z, fill: main -22}
  - {d: M0 -20 L4.3 -13.5 L2.4 -14.3 L1 -12 L-0.8 -14.3 L-2.4 -12.6 L-3.9 -13.1 Z, fill: "#fff6ec"}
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
# Figures 20 wide and 32 tall, with a cloak that takes an emblem at 0, -9.
traveller:
  - {d: M8 -0.5 L7.6 -25, stroke: "#6b4a2b", width: 0.9}
  - {d: M-4 0 V-3 H-1 V0 Z M1 0 V-3 H4 V0 Z, fill: "#4a3420"}
  - {d: M-3.5 -19.5 H3.5 C6.5 -16 7 -8 7.6 -2.5 Q0 -0.5 -7.6 -2.5 C-7 -8 -6.5 -16 -3.5 -19.5 Z, fill: main, stroke: main -55, width: 0.45}
  - {d: M1.5 -31 C3 -28 5.4 -26 5.4 -22.5 C5.4 -16 -5.4 -16 -5.4 -22.5 C-5.4 -27 -2 -29.5 1.5 -31 Z, fill: main -12, stroke: main -55, width: 0.45}
  - {discs: [[0, -22.3, 3.3], [7.5, -14.5, 1.2]], fill: "#f7e2c6", stroke: main -55, width: 0.3}
  - {discs: [[-1.25, -22.7, 0.45], [1.25, -22.7, 0.45]], fill: "#26211c"}
  - {d: M-1 -21 Q0 -20.2 1 -21, stroke: "#26211c", width: 0.3}
bandit:
  - {d: M-4 0 V-3 H-1 V0 Z M1 0 V-3 H4 V0 Z, fill: main}
  - {discs: [[5.6, -17, 3.6]], fill: "#b08a52", stroke: main, width: 0.4}
  - {d: M-3.5 -19.5 H3.5 C6.5 -16 7.5 -8 8.5 -2 L5.5 -3.2 L3 -1.5 L0 -3 L-3 -1.5 L-5.5 -3.2 L-8.5 -2 C-7.5 -8 -6.5 -16 -3.5 -19.5 Z, fill: main}
  - {discs: [[0, -22.3, 3.9]], fill: "#f7e2c6", stroke: main, width: 0.35}
  - {d: M-4 -24 H4 V-21.6 Q2 -20.8 0 -21.9 Q-2 -20.8 -4 -21.6 Z M-8 -24.5 Q-4 -26 -3.6 -27 C-3 -31.5 3 -31.5 3.6 -27 Q4 -26 8 -24.5 Q0 -23.8 -8 -24.5 Z, fill: main}
  - {d: M2.5 -27 Q4 -31 7.5 -31.5 Q6.8 -27.5 2.5 -27 Z, fill: "#c8331f"}
  - {discs: [[-1.6, -22.7, 0.6], [1.6, -22.7, 0.6]], fill: "#ffffff"}
  - {d: M-1 -19.9 Q0.5 -19.5 1.5 -20.4, stroke: main, width: 0.3}
