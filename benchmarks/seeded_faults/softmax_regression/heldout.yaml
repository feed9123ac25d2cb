# Model-labelled faults, written without seeing the detectors. Never tune on these.
- style: b_stepwise
  category: token
  part: softmax
  edits:
    - {line: 5, was: "    row_max = Z.max(axis=1).reshape(-1, 1)", now: "    row_max = Z.min(axis=1).reshape(-1, 1)", accepted_lines: [5]}
- style: b_stepwise
  category: double
  part: softmax
  edits:
    - {line: 5, was: "    row_max = Z.max(axis=1).reshape(-1, 1)", now: "    row_max = Z.max()", accepted_lines: [5]}
    - {line: 7, was: "    denominator = numerator.sum(axis=1).reshape(-1, 1)", now: "    denominator = numerator.sum(axis=1)", accepted_lines: [7]}
- style: b_stepwise
  category: formula
  part: softmax
  edits:
    - {line: 7, was: "    denominator = numerator.sum(axis=1).reshape(-1, 1)", now: "    denominator = np.exp(Z).sum(axis=1).reshape(-1, 1)", accepted_lines: [7]}
- style: b_stepwise
  category: token
  part: one_hot
  edits:
    - {line: 13, was: "    if (column < 0).any() or (column >= num_classes).any():", now: "    if (column < 0).any() or (column > num_classes).any():", accepted_lines: [13]}
- style: b_stepwise
  category: formula
  part: one_hot
  edits:
    - {line: 15, was: "    return (column == np.arange(num_classes)).astype(float)", now: "    return (column == np.arange(1, num_classes + 1)).astype(float)", accepted_lines: [15]}
- style: b_stepwise
  category: formula
  part: cross_entropy
  edits:
    - {line: 20, was: "    Z = np.matmul(X, W) + b", now: "    Z = np.matmul(X, W)", accepted_lines: [20]}
- style: b_stepwise
  category: double
  part: cross_entropy
  edits:
    - {line: 22, was: "    data_cost = -(Y * np.log(P)).sum() / m", now: "    data_cost = -(Y * P).sum() / m", accepted_lines: [22]}
    - {line: 26, was: "    db = dZ.mean(axis=0)", now: "    db = dZ.sum(axis=0)", accepted_lines: [26]}
- style: b_stepwise
  category: double
  part: cross_entropy
  edits:
    - {line: 24, was: "    dZ = P - Y", now: "    dZ = Y - P", accepted_lines: [24]}
    - {line: 27, was: "    J = data_cost + reg_cost", now: "    J = data_cost - reg_cost", accepted_lines: [27]}
- style: b_stepwise
  category: formula
  part: cross_entropy
  edits:
    - {line: 25, was: "    dW = (np.matmul(X.T, dZ) + lambda_ * W) / m", now: "    dW = np.matmul(X.T, dZ) + lambda_ * W / m", accepted_lines: [25]}
- style: b_stepwise
  category: token
  part: train
  edits:
    - {line: 36, was: "        _, grad_W, grad_b = cross_entropy(W, b, X, encoded, lambda_)", now: "        _, grad_W, grad_b = cross_entropy(W, b, X, y, lambda_)", accepted_lines: [36]}
- style: b_stepwise
  category: formula
  part: predict
  edits:
    - {line: 43, was: "    return np.argmax(P, axis=-1)", now: "    return np.argmax(P)", accepted_lines: [43]}
- style: b_stepwise
  category: double
  part: split
  edits:
    - {line: 48, was: "    test_count = int(np.floor(m * test_share))", now: "    test_count = int(np.ceil(m * test_share))", accepted_lines: [48]}
    - {line: 49, was: "    train_idx, test_idx = order[:m - test_count], order[m - test_count:]", now: "    train_idx, test_idx = order[test_count:], order[:test_count]", accepted_lines: [49]}
- style: b_per_class
  category: formula
  part: softmax
  edits:
    - {line: 9, was: "        exps = np.exp(scores - top)", now: "        exps = np.exp(scores)", accepted_lines: [9]}
- style: b_per_class
  category: double
  part: one_hot
  edits:
    - {line: 16, was: "    if min(y) < 0 or max(y) >= num_classes:", now: "    if min(y) <= 0 or max(y) >= num_classes:", accepted_lines: [16]}
    - {line: 20, was: "        encoded[y == k, k] = 1", now: "        encoded[:, k] = 1", accepted_lines: [20]}
- style: b_per_class
  category: formula
  part: cross_entropy
  edits:
    - {line: 28, was: "    J = np.mean(-np.log(probs[np.arange(m), true_class]))", now: "    J = np.mean(-np.log(probs[:, true_class]))", accepted_lines: [28]}
- style: b_per_class
  category: token
  part: cross_entropy
  edits:
    - {line: 33, was: "        J += lambda_ / (2 * m) * (W[:, k] @ W[:, k])", now: "        J = lambda_ / (2 * m) * (W[:, k] @ W[:, k])", accepted_lines: [33]}
- style: b_per_class
  category: double
  part: cross_entropy
  edits:
    - {line: 33, was: "        J += lambda_ / (2 * m) * (W[:, k] @ W[:, k])", now: "        J += lambda_ / 2 * m * (W[:, k] @ W[:, k])", accepted_lines: [33]}
    - {line: 34, was: "        dW[:, k] = err @ X / m + lambda_ / m * W[:, k]", now: "        dW[:, k] = err @ X / m", accepted_lines: [34]}
- style: b_per_class
  category: formula
  part: cross_entropy
  edits:
    - {line: 35, was: "        db[k] = err.mean()", now: "        db[k] = err.mean() + lambda_ / m * b[k]", accepted_lines: [35]}
- style: b_per_class
  category: double
  part: train
  edits:
    - {line: 43, was: "    alpha = 0.4", now: "    alpha = 0.0004", accepted_lines: [43]}
    - {line: 47, was: "        bias -= alpha * grads[2]", now: "        bias -= alpha * grads[0]", accepted_lines: [47]}
- style: b_per_class
  category: formula
  part: train
  edits:
    - {line: 46, was: "        weights -= alpha * grads[1]", now: "        weights -= alpha * (grads[1] + lambda_ * weights)", accepted_lines: [46]}
- style: b_per_class
  category: formula
  part: predict
  edits:
    - {line: 53, was: "    Z = Z + b", now: "", accepted_lines: [52, 53, 54]}
- style: b_per_class
  category: token
  part: predict
  edits:
    - {line: 54, was: "    return Z.argmax(1)", now: "    return Z.argmin(1)", accepted_lines: [54]}
- style: b_per_class
  category: double
  part: split
  edits:
    - {line: 59, was: "    labels = np.array([y[i] for i in order])", now: "    labels = np.array([y[i] for i in range(len(y))])", accepted_lines: [59]}
    - {line: 61, was: "    return rows[:boundary], labels[:boundary], rows[boundary:], labels[boundary:]", now: "    return rows[:boundary], rows[boundary:], labels[:boundary], labels[boundary:]", accepted_lines: [61]}
- style: b_per_class
  category: token
  part: split
  edits:
    - {line: 60, was: "    boundary = len(order) - math.floor(test_share * len(order))", now: "    boundary = len(order) - math.ceil(test_share * len(order))", accepted_lines: [60]}
- style: b_augmented
  category: double
  part: softmax
  edits:
    - {line: 9, was: "    E = np.exp(Z.T - np.amax(Z, axis=1))", now: "    E = np.exp(Z.T + np.amax(Z, axis=1))", accepted_lines: [9]}
    - {line: 11, was: "    return E.T", now: "    return E", accepted_lines: [11]}
- style: b_augmented
  category: formula
  part: softmax
  edits:
    - {line: 10, was: "    E /= np.sum(E, axis=0)", now: "", accepted_lines: [9, 10, 11]}
- style: b_augmented
  category: formula
  part: one_hot
  edits:
    - {line: 17, was: "        if not 0 <= label < num_classes:", now: "        if label >= num_classes:", accepted_lines: [17]}
- style: b_augmented
  category: token
  part: cross_entropy
  edits:
    - {line: 26, was: "    scale = 1 / X.shape[0]", now: "    scale = 1 / X.shape[1]", accepted_lines: [26]}
- style: b_augmented
  category: formula
  part: cross_entropy
  edits:
    - {line: 28, was: "    J = -scale * np.sum(np.log(P[Y == 1]))", now: "    J = -scale * np.log(np.sum(P[Y == 1]))", accepted_lines: [28]}
- style: b_augmented
  category: double
  part: cross_entropy
  edits:
    - {line: 29, was: "    J = J + scale * lambda_ / 2 * np.linalg.norm(W) ** 2", now: "    J = J + scale * lambda_ / 2 * np.linalg.norm(W)", accepted_lines: [29]}
    - {line: 32, was: "    db = scale * np.sum(P, axis=0)", now: "    db = scale * np.sum(P)", accepted_lines: [32]}
- style: b_augmented
  category: formula
  part: cross_entropy
  edits:
    - {line: 30, was: "    P -= Y", now: "", accepted_lines: [27, 30, 31, 32]}
- style: b_augmented
  category: formula
  part: train
  edits:
    - {line: 41, was: "        params -= 0.5 * np.vstack([db, dW])", now: "        params -= 0.5 * np.vstack([dW, db])", accepted_lines: [41]}
- style: b_augmented
  category: double
  part: predict
  edits:
    - {line: 46, was: "    logits = compute_logits(W, b, X)", now: "    logits = np.dot(X, W)", accepted_lines: [46]}
    - {line: 47, was: "    return np.argmax(logits, axis=1)", now: "    return np.argmax(logits, axis=0)", accepted_lines: [47]}
- style: b_augmented
  category: formula
  part: split
  edits:
    - {line: 52, was: "    X_train, X_test = np.split(X[order], [-held_out])", now: "    X_train, X_test = np.split(X, [-held_out])", accepted_lines: [52]}
- style: b_augmented
  category: double
  part: accuracy
  edits:
    - {line: 58, was: "    y = y.reshape(predictions.shape)", now: "", accepted_lines: [58, 59]}
    - {line: 60, was: "    return float(matches.mean())", now: "    return float(matches.mean() * 100)", accepted_lines: [60]}
- style: b_augmented
  category: token
  part: accuracy
  edits:
    - {line: 60, was: "    return float(matches.mean())", now: "    return float(matches.sum())", accepted_lines: [60]}
