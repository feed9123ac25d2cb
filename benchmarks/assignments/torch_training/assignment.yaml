title: Training with PyTorch
seed: 5d0c1b7e9a4f4c21b6e38a70d2f1c9ab
packages: [numpy, torch]

parts:
  compute_loss:
    points: 40
    driver: evaluate_network
    inputs: {X: [m, n], y: [m]}
  train_network:
    points: 60
    driver: fit_network
    inputs: {X: [m, n], y: [m]}
