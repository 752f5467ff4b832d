# Pawns' figures, 20 wide and 32 tall, standing on the origin. Each wears `main`, and has room for an emblem at 0, -9.5.
# Layers are as in motifs.yaml.
boots:
  - {d: M-4.6 0 Q-4.8 -1.4 -3.4 -1.6 V-4.6 H-1 V0 Z M4.6 0 Q4.8 -1.4 3.4 -1.6 V-4.6 H1 V0 Z, fill: "#4a3420"}
tunic:
  - {use: boots}
  - {d: M-3 -18 Q-6.4 -16.6 -7.4 -11 M3 -18 Q6.4 -16.6 7.4 -12, stroke: main -30, width: 2.6}
  - {d: M-3.4 -19 H3.4 C5.4 -16 5.6 -9 6.2 -4 Q0 -2.4 -6.2 -4 C-5.6 -9 -5.4 -16 -3.4 -19 Z, fill: main, stroke: main -55, width: 0.35}
gown:
  - {d: M-3 -18 Q-6.4 -16.6 -7.4 -11 M3 -18 Q6.4 -16.6 7.4 -12, stroke: main -30, width: 2.8}
  - {d: M-3.2 -19 H3.2 C5 -15 5.6 -7 7.6 -0.6 Q0 0.8 -7.6 -0.6 C-5.6 -7 -5 -15 -3.2 -19 Z, fill: main, stroke: main -55, width: 0.35}
  - {d: M-6.8 -2.4 Q0 -1 6.8 -2.4, stroke: "#f6dc8a", width: 0.7}
# Here `main` is the skin.
face:
  - {discs: [[0, -22, 3.9], [-7.5, -10.2, 1.2], [7.5, -11.4, 1.2]], fill: main, stroke: main -50, width: 0.25}
  - {discs: [[-2.3, -20.9, 0.7], [2.3, -20.9, 0.7]], fill: "#e8907c"}
  - {discs: [[-1.4, -22.2, 0.48], [1.4, -22.2, 0.48]], fill: "#26211c"}
  - {d: M-0.9 -20.3 Q0 -19.5 0.9 -20.3, stroke: "#26211c", width: 0.28}
traveller:
  - {d: M7.9 -0.3 L7.3 -25, stroke: "#6b4a2b", width: 0.9}
  - {d: M-4 -19 C-9 -15 -8.6 -8 -9.2 -3.6 H6 Z, fill: main -42}
  - {use: tunic}
  - {d: M1.8 -31 C3 -28 5.4 -26 5.4 -22 C5.4 -15 -5.4 -15 -5.4 -22 C-5.4 -27 -2 -29.5 1.8 -31 Z, fill: main -14, stroke: main -55, width: 0.35}
  - {use: face, fill: "#f7dcbc"}
  - {d: M-3.8 -23 C-3.4 -27 3.4 -27 3.8 -23 Q1.6 -23.4 0.8 -24.6 Q-1 -23 -3.8 -23 Z, fill: "#7a4a24"}
wizard:
  - {d: M7.9 -0.3 L7.3 -22, stroke: "#6b4a2b", width: 0.8}
  - {discs: [[7.3, -23, 1.6]], fill: "#bfeaf6", stroke: "#4a8fb0", width: 0.3}
  - {use: gown}
  - {use: face, fill: "#f0cfae"}
  - {d: M-3.9 -22 Q-2.4 -20.2 0 -21 Q2.4 -20.2 3.9 -22 C4.4 -17 1.6 -15.6 0 -13.8 C-1.6 -15.6 -4.4 -17 -3.9 -22 Z, fill: "#f6f3ee", stroke: "#a9a49c", width: 0.22}
  - {d: M-6.6 -23.4 L-3.4 -25.2 Q-2 -30 0.6 -32 L4.6 -30.8 L1.9 -30 L3.4 -25.2 L6.2 -23.6 Q0 -22.8 -6.6 -23.4 Z, fill: main -14, stroke: main -55, width: 0.35}
  - {d: M-3.1 -25.4 H3.1, stroke: "#f6dc8a", width: 0.8}
piper:
  - {use: tunic}
  - {d: M-4.6 -18.6 L-3.4 -15.2 L-1.6 -17 L0 -14.6 L1.6 -17 L3.4 -15.2 L4.6 -18.6 Z, fill: "#fdf8ea", stroke: main -55, width: 0.25}
  - {d: M7.2 -9 L7.9 -18.6, stroke: "#b9832a", width: 0.8}
  - {d: M7.4 -18 L6.2 -21.4 L9.8 -21.2 L8.4 -18 Z, fill: "#e0a93a", stroke: "#7a5218", width: 0.25}
  - {use: face, fill: "#b57a50"}
  - {d: M-4 -23.4 C-4.4 -26.6 -6 -26.4 -7.4 -24.6 C-8 -29.4 -3.6 -30 -1.6 -27.4 Q-1.4 -30 0.2 -31 Q1.4 -29.6 1.6 -27.4 C3.6 -30 8 -29.4 7.4 -24.6 C6 -26.4 4.4 -26.6 4 -23.4 Q0 -24.8 -4 -23.4 Z, fill: main -8, stroke: main -55, width: 0.35}
  - {discs: [[-7.4, -24, 0.85], [0.2, -31, 0.85], [7.4, -24, 0.85]], fill: "#fdf8ea", stroke: main -55, width: 0.25}
knight:
  - {d: M6.8 -13 V-25 L7.6 -26.8 L8.4 -25 V-13 Z, fill: "#e6ebee", stroke: "#59606b", width: 0.25}
  - {use: tunic}
  - {use: face, fill: "#f7dcbc"}
  - {d: M5.6 -13.2 H9.6, stroke: "#b9832a", width: 0.8}
  - {d: M0 -27 C-0.6 -32.6 -6.6 -32.4 -7.4 -26.4 C-5 -28.8 -3 -28.8 -1.6 -26.6 Z, fill: main, stroke: main -55, width: 0.3}
  - {d: M-4.6 -18.2 V-23 C-4.6 -29.2 4.6 -29.2 4.6 -23 V-18.2 L2.9 -18.8 V-23.4 H0.5 V-21.4 H-0.5 V-23.4 H-2.9 V-18.8 Z, fill: "#cfd6dc", stroke: "#59606b", width: 0.3}
  - {d: M-5.2 -15 Q0 -16.6 5.2 -15 C5.4 -8 4 -5 0 -2.6 C-4 -5 -5.4 -8 -5.2 -15 Z, fill: main, stroke: "#59606b", width: 0.7}
herbalist:
  - {d: M-3.8 -22 Q-6 -19 -5 -15.4 M3.8 -22 Q6 -19 5 -15.4, stroke: "#33241c", width: 1.7}
  - {use: gown}
  - {d: M5.2 -7.4 C5.2 -12.8 9.6 -12.8 9.6 -7.4, stroke: "#8a5a30", width: 0.45}
  - {discs: [[6.2, -7.8, 0.9], [8.6, -7.9, 0.9]], fill: "#5fae4a"}
  - {d: M4.8 -7.4 H9.9 L9 -4 H5.7 Z, fill: "#c9974f", stroke: "#6b4a2b", width: 0.3}
  - {use: face, fill: "#d9a070"}
  - {d: M-4.2 -21.6 C-5.4 -28.6 5.4 -28.6 4.2 -21.6 Q1.4 -22.8 0 -24.8 Q-1.4 -22.8 -4.2 -21.6 Z, fill: "#33241c"}
  - {discs: [[0, -28.2, 1.9]], fill: "#33241c"}
  - {discs: [[-3.4, -25, 0.9], [-1.2, -26.2, 0.9], [1.2, -26.2, 0.9], [3.4, -25, 0.9]], fill: main +55, stroke: main -20, width: 0.2}
woodcutter:
  - {d: M7.7 -5 L7.2 -26, stroke: "#a5764a", width: 0.9}
  - {d: M6.2 -25.4 L7.6 -25.4 L9.6 -27 Q10.4 -24 9.6 -21.4 L7.6 -23 H6.2 Z, fill: "#cfd6dc", stroke: "#59606b", width: 0.3}
  - {use: boots}
  - {d: M-3 -18 Q-7 -16.6 -7.4 -11 M3 -18 Q7 -16.6 7.4 -12, stroke: main -30, width: 3}
  - {d: M-4 -19 H4 C7.6 -14 7.2 -7 5.6 -3.6 Q0 -2.4 -5.6 -3.6 C-7.2 -7 -7.6 -14 -4 -19 Z, fill: main, stroke: main -55, width: 0.35}
  - {use: face, fill: "#f0c09a"}
  - {d: M-4.1 -22.4 Q-2.6 -20.4 0 -21.2 Q2.6 -20.4 4.1 -22.4 C5.6 -12.4 -5.6 -12.4 -4.1 -22.4 Z, fill: "#d4742c", stroke: "#8a4418", width: 0.22}
  - {d: M-1 -19.6 Q0 -18.9 1 -19.6, stroke: "#5a2a10", width: 0.35}
  - {d: M-4 -24.4 C-4 -30 4 -30 4 -24.4 Z, fill: main +12, stroke: main -55, width: 0.3}
  - {d: M-3.8 -24.3 H3.8, stroke: "#f3e7c6", width: 1.5}
bandit:
  - {use: boots}
  - {d: M3 -20 C6 -24 10.4 -20 9.6 -15.4 C9 -11.6 4 -12 3 -15 Z, fill: "#c29a5e", stroke: "#6b4a2b", width: 0.3}
  - {d: M-3.5 -19.5 H3.5 C6.5 -16 7.5 -8 8.8 -2 L5.5 -3.4 L3 -1.7 L0 -3.2 L-3 -1.7 L-5.5 -3.4 L-8.8 -2 C-7.5 -8 -6.5 -16 -3.5 -19.5 Z, fill: main}
  - {d: M-4.2 -19 H4.2 L0.4 -14.4 Z M2.5 -27 Q4 -31 8 -31.6 Q7 -27.5 2.5 -27 Z, fill: "#c8331f"}
  - {discs: [[0, -22, 3.9]], fill: "#f7dcbc", stroke: main, width: 0.3}
  - {d: M-4 -24 H4 V-21.4 Q2 -20.6 0 -21.7 Q-2 -20.6 -4 -21.4 Z M-8.4 -24.2 Q-4 -26 -3.6 -27 C-3 -31.5 3 -31.5 3.6 -27 Q4 -26 8.4 -24.2 Q0 -23.4 -8.4 -24.2 Z, fill: main}
  - {d: M-2.6 -23 L-0.7 -22.4 Q-2 -21.4 -2.6 -23 Z M2.6 -23 L0.7 -22.4 Q2 -21.4 2.6 -23 Z, fill: "#ffffff"}
  - {d: M-1.1 -19.7 Q0.6 -19.2 1.6 -20.3, stroke: "#26211c", width: 0.3}
