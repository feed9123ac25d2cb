# Model-labelled faults, written without seeing the detectors.
- style: step_by_step
  category: token
  part: affine_forward
  edits:
    - {line: 5, was: "    out = np.dot(X, W) + b", now: "    out = np.dot(X, W) - b", accepted_lines: [5]}
- style: step_by_step
  category: token
  part: affine_backward
  edits:
    - {line: 12, was: "    dX = np.dot(dout, W.T)", now: "    dX = np.dot(dout, W)", accepted_lines: [12]}
- style: step_by_step
  category: formula
  part: affine_backward
  edits:
    - {line: 13, was: "    dW = np.dot(X.T, dout)", now: "    dW = np.dot(dout.T, X)", accepted_lines: [13]}
- style: step_by_step
  category: token
  part: affine_backward
  edits:
    - {line: 14, was: "    db = np.sum(dout, axis=0)", now: "    db = np.sum(dout, axis=1)", accepted_lines: [14]}
- style: step_by_step
  category: token
  part: relu_forward
  edits:
    - {line: 19, was: "    out = np.maximum(0, X)", now: "    out = np.minimum(0, X)", accepted_lines: [19]}
- style: step_by_step
  category: token
  part: relu_backward
  edits:
    - {line: 25, was: "    dX[cache <= 0] = 0", now: "    dX[cache < 0] = 0", accepted_lines: [25]}
- style: step_by_step
  category: token
  part: relu_backward
  edits:
    - {line: 25, was: "    dX[cache <= 0] = 0", now: "    dX[dout <= 0] = 0", accepted_lines: [25]}
- style: step_by_step
  category: token
  part: dropout_forward
  edits:
    - {line: 32, was: "        mask = rng.uniform(size=X.shape) < keep", now: "        mask = rng.uniform(size=X.shape) > keep", accepted_lines: [32]}
- style: step_by_step
  category: formula
  part: dropout_forward
  edits:
    - {line: 33, was: "        out = X * mask / keep", now: "        out = X * mask / drop_probability", accepted_lines: [33]}
- style: step_by_step
  category: formula
  part: dropout_backward
  edits:
    - {line: 42, was: "    dX = dout * mask / keep", now: "    dX = dout * mask * keep", accepted_lines: [42]}
- style: step_by_step
  category: formula
  part: softmax_loss
  edits:
    - {line: 49, was: "    probs = exps / np.sum(exps, axis=1, keepdims=True)", now: "    probs = exps / np.sum(exps)", accepted_lines: [49]}
- style: step_by_step
  category: formula
  part: softmax_loss
  edits:
    - {line: 50, was: "    loss = -np.sum(np.log(probs[range(m), y])) / m", now: "    loss = -np.log(np.sum(probs[range(m), y])) / m", accepted_lines: [50]}
- style: step_by_step
  category: token
  part: softmax_loss
  edits:
    - {line: 50, was: "    loss = -np.sum(np.log(probs[range(m), y])) / m", now: "    loss = np.sum(np.log(probs[range(m), y])) / m", accepted_lines: [50]}
- style: step_by_step
  category: formula
  part: softmax_loss
  edits:
    - {line: 52, was: "    dscores[range(m), y] -= 1", now: "    dscores[:, y] -= 1", accepted_lines: [52]}
- style: step_by_step
  category: formula
  part: estimate_gradient
  edits:
    - {line: 62, was: "        minus = X.copy()", now: "        minus = plus.copy()", accepted_lines: [62]}
- style: step_by_step
  category: formula
  part: estimate_gradient
  edits:
    - {line: 64, was: "        grad[idx] = (f(plus) - f(minus)) / (2 * step)", now: "        grad[idx] = (f(plus) - f(minus)) / 2 * step", accepted_lines: [64]}
- style: step_by_step
  category: token
  part: TwoLayerNet
  edits:
    - {line: 79, was: "        z2, c4 = affine_forward(d1, W2, b2)", now: "        z2, c4 = affine_forward(a1, W2, b2)", accepted_lines: [79]}
- style: step_by_step
  category: token
  part: TwoLayerNet
  edits:
    - {line: 83, was: "        dz1 = relu_backward(da1, c2)", now: "        dz1 = relu_backward(dd1, c2)", accepted_lines: [83]}
- style: step_by_step
  category: formula
  part: TwoLayerNet
  edits:
    - {line: 88, was: "        hidden = np.maximum(0, X @ self.params[\"W1\"] + self.params[\"b1\"])", now: "        hidden = X @ self.params[\"W1\"] + self.params[\"b1\"]", accepted_lines: [88]}
- style: step_by_step
  category: token
  part: train_network
  edits:
    - {line: 95, was: "    for epoch in range(epoch_count):", now: "    for epoch in range(1, epoch_count):", accepted_lines: [95]}
- style: step_by_step
  category: formula
  part: train_network
  edits:
    - {line: 96, was: "        for i in range(0, X.shape[0], batch_size):", now: "        for i in range(0, X.shape[0] - batch_size, batch_size):", accepted_lines: [96]}
- style: step_by_step
  category: formula
  part: train_network
  edits:
    - {line: 100, was: "            for key in [\"W1\", \"b1\", \"W2\", \"b2\"]:", now: "            for key in [\"W1\", \"W2\"]:", accepted_lines: [100]}
