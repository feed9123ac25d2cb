title: A 100 MB data file
seed: 91b7f3a2c8d04e6f8a15c7e2b09d4f63
files: [readings.npy]  # interfaces.py generates it

parts:
  compute_window_mean:
    points: 100
    inputs: {start: {between: [0, 12000000], whole: true}}
    stress: []
