# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is not for tuning the fault localiser.
- style: nesterov_lookahead
  part: softmax
  line: 11
  was: "    powers = np.exp(Z - Z.max(axis=1)[:, None])"
  now: "    powers = np.exp(Z - Z.max())"
  note: "one shift for all rows"
- style: nesterov_lookahead
  part: softmax
  line: 12
  was: "    return powers / powers.sum(axis=1)[:, None]"
  now: "    return powers / powers.sum(axis=0)[None, :]"
  note: "normalises columns"
- style: nesterov_lookahead
  part: one_hot
  line: 16
  was: "    labels = np.ravel(y)"
  now: "    labels = np.asarray(y)"
  note: "column not flattened"
- style: nesterov_lookahead
  part: one_hot
  line: 17
  was: "    if labels.min() < 0 or labels.max() >= num_classes:"
  now: "    if labels.min() < 0 and labels.max() >= num_classes:"
  note: "and for or"
- style: nesterov_lookahead
  part: one_hot
  line: 19
  was: "    return np.identity(num_classes)[labels]"
  now: "    return np.identity(num_classes)[labels - 1]"
  note: "labels taken as 1-based"
- style: nesterov_lookahead
  part: cross_entropy
  line: 24
  was: "    probs = softmax(X @ W + b)"
  now: "    probs = softmax(X @ W)"
  note: "bias forgotten"
- style: nesterov_lookahead
  part: cross_entropy
  line: 25
  was: "    nll = -np.log((probs * Y).sum(axis=1)).mean()"
  now: "    nll = -np.log((probs * Y).sum(axis=0)).mean()"
  note: "sums down the classes' columns"
- style: nesterov_lookahead
  part: cross_entropy
  line: 26
  was: "    ridge = 0.5 * lambda_ * np.linalg.norm(W) ** 2 / m"
  now: "    ridge = 0.5 * lambda_ * np.linalg.norm(W) / m"
  note: "norm not squared"
- style: nesterov_lookahead
  part: cross_entropy
  line: 27
  was: "    err = (probs - Y) / m"
  now: "    err = probs - Y / m"
  note: "brackets missing"
- style: nesterov_lookahead
  part: cross_entropy
  line: 28
  was: "    dW = X.T @ err + lambda_ * W / m"
  now: "    dW = X.T @ err + lambda_ * W"
  note: "penalty not divided by m"
- style: nesterov_lookahead
  part: cross_entropy
  line: 29
  was: "    return nll + ridge, dW, err.sum(axis=0)"
  now: "    return nll + ridge, dW, err.mean(axis=0)"
  note: "averaged twice"
- style: nesterov_lookahead
  part: train
  line: 34
  was: "    W = np.zeros((X.shape[1], num_classes))"
  now: "    W = np.zeros((X.shape[0], num_classes))"
  note: "examples for features"
- style: nesterov_lookahead
  part: train
  line: 41
  was: "        _, dW, db = cross_entropy(ahead_W, ahead_b, X, Y, lambda_)"
  now: "        _, dW, db = cross_entropy(ahead_W, ahead_b, X, Y, 0)"
  note: "trains without the penalty"
- style: nesterov_lookahead
  part: train
  line: 42
  was: "        vel_W = MOMENTUM * vel_W - RATE * dW"
  now: "        vel_W = MOMENTUM * vel_W + RATE * dW"
  note: "uphill"
- style: nesterov_lookahead
  part: train
  line: 45
  was: "        b = b + vel_b"
  now: "        b = vel_b"
  note: "bias replaced by its velocity"
- style: nesterov_lookahead
  part: predict
  line: 50
  was: "    return (X @ W + b).argmax(axis=1)"
  now: "    return (X @ W + b).max(axis=1)"
  note: "score for label"
- style: nesterov_lookahead
  part: split
  line: 54
  was: "    held_out = int(len(order) * test_share)"
  now: "    held_out = round(len(order) * test_share)"
  note: "rounds to nearest"
- style: nesterov_lookahead
  part: split
  line: 55
  was: "    keep, hold = order[:-held_out], order[-held_out:]"
  now: "    keep, hold = order[held_out:], order[:held_out]"
  note: "holds out the first ones"
- style: nesterov_lookahead
  part: split
  line: 56
  was: "    return X[keep], y[keep], X[hold], y[hold]"
  now: "    return X[keep], X[hold], y[keep], y[hold]"
  note: "scikit-learn's order"
- style: nesterov_lookahead
  part: accuracy
  line: 60
  was: "    return np.mean(np.ravel(predictions) == np.ravel(y))"
  now: "    return np.mean(np.ravel(predictions) == y)"
  note: "column broadcasts to a table"
- style: scipy_lbfgs_closure
  part: softmax
  line: 8
  was: "    top = np.amax(Z, axis=-1, keepdims=True)"
  now: "    top = np.amin(Z, axis=-1, keepdims=True)"
  note: "shifts by the minimum"
- style: scipy_lbfgs_closure
  part: softmax
  line: 9
  was: "    numer = np.exp(np.subtract(Z, top))"
  now: "    numer = np.exp(np.subtract(top, Z))"
  note: "subtraction reversed"
- style: scipy_lbfgs_closure
  part: softmax
  line: 10
  was: "    return np.divide(numer, np.sum(numer, axis=-1, keepdims=True))"
  now: "    return np.divide(numer, np.sum(numer, axis=-1))"
  note: "keepdims left out"
- style: scipy_lbfgs_closure
  part: one_hot
  line: 14
  was: "    classes = np.arange(num_classes)"
  now: "    classes = np.unique(y)"
  note: "only the classes that occur"
- style: scipy_lbfgs_closure
  part: one_hot
  line: 15
  was: "    if not np.isin(y, classes).all():"
  now: "    if not np.isin(y, classes).any():"
  note: "any for all"
- style: scipy_lbfgs_closure
  part: one_hot
  line: 17
  was: "    return np.equal.outer(y.flatten(), classes).astype(float)"
  now: "    return np.equal.outer(classes, y.flatten()).astype(float)"
  note: "transposed"
- style: scipy_lbfgs_closure
  part: cross_entropy
  line: 22
  was: "    return strength / 2 * np.vdot(W, W), strength * W"
  now: "    return strength / 2 * np.vdot(W, W), 2 * strength * W"
  note: "factor 2 kept in the gradient"
- style: scipy_lbfgs_closure
  part: cross_entropy
  line: 26
  was: "    n_samples, _ = X.shape"
  now: "    _, n_samples = X.shape"
  note: "shape unpacked backwards"
- style: scipy_lbfgs_closure
  part: cross_entropy
  line: 28
  was: "    penalty, penalty_grad = l2_term(W, lambda_ / n_samples)"
  now: "    penalty, penalty_grad = l2_term(W, lambda_)"
  note: "strength not scaled"
- style: scipy_lbfgs_closure
  part: cross_entropy
  line: 29
  was: "    loss = -np.sum(Y * np.log(proba)) / n_samples"
  now: "    loss = -np.mean(Y * np.log(proba)) / n_samples"
  note: "mean over all entries"
- style: scipy_lbfgs_closure
  part: cross_entropy
  line: 30
  was: "    grad_W = np.dot(X.T, proba - Y) / n_samples"
  now: "    grad_W = np.dot(X.T, Y - proba) / n_samples"
  note: "error reversed"
- style: scipy_lbfgs_closure
  part: cross_entropy
  line: 31
  was: "    grad_b = np.mean(proba - Y, axis=0)"
  now: "    grad_b = np.mean(proba - Y)"
  note: "axis left out"
- style: scipy_lbfgs_closure
  part: train
  line: 37
  was: "    shape = (X.shape[1] + 1, num_classes)  # the last row is the bias"
  now: "    shape = (X.shape[1], num_classes)  # the last row is the bias"
  note: "no row for the bias"
- style: scipy_lbfgs_closure
  part: train
  line: 41
  was: "        loss, grad_W, grad_b = cross_entropy(table[:-1], table[-1], X, targets, lambda_)"
  now: "        loss, grad_W, grad_b = cross_entropy(table[:-1], table[0], X, targets, lambda_)"
  note: "bias read from the first row"
- style: scipy_lbfgs_closure
  part: train
  line: 42
  was: "        return loss, np.vstack([grad_W, grad_b]).ravel()"
  now: "        return loss, np.vstack([grad_b, grad_W]).ravel()"
  note: "gradient stacked in another order"
- style: scipy_lbfgs_closure
  part: train
  line: 45
  was: "    result = optimize.minimize(objective, start, jac=True, method=\"L-BFGS-B\")"
  now: "    result = optimize.minimize(objective, start,  method=\"L-BFGS-B\")"
  note: "jac forgotten"
- style: scipy_lbfgs_closure
  part: predict
  line: 52
  was: "    return np.argmax(proba, axis=-1)"
  now: "    return np.argmax(proba, axis=0)"
  note: "wrong axis"
- style: scipy_lbfgs_closure
  part: split
  line: 56
  was: "    n_train = len(y) - math.floor(len(y) * test_share)"
  now: "    n_train = len(y) - math.ceil(len(y) * test_share)"
  note: "rounds up"
- style: scipy_lbfgs_closure
  part: split
  line: 58
  was: "    y_train, y_test = np.split(np.take(y, order), [n_train])"
  now: "    y_train, y_test = np.split(y, [n_train])"
  note: "labels not shuffled"
- style: scipy_lbfgs_closure
  part: accuracy
  line: 63
  was: "    hits = np.count_nonzero(predictions.flatten() == y.flatten())"
  now: "    hits = np.count_nonzero(predictions.flatten() != y.flatten())"
  note: "error rate"
- style: lists_first
  part: softmax
  line: 6
  was: "    biggest = max(row)"
  now: "    biggest = max(abs(row))"
  note: "largest in size"
- style: lists_first
  part: softmax
  line: 7
  was: "    e = np.exp(row - biggest)"
  now: "    e = np.exp(row) - biggest"
  note: "shift outside the power"
- style: lists_first
  part: softmax
  line: 8
  was: "    return e / sum(e)"
  now: "    return e / sum(row)"
  note: "divides by the scores"
- style: lists_first
  part: one_hot
  line: 22
  was: "        if label not in range(num_classes):"
  now: "        if label not in range(num_classes + 1):"
  note: "lets K through"
- style: lists_first
  part: one_hot
  line: 23
  was: "            raise ValueError(\"bad label \" + str(label))"
  now: "            return ValueError(\"bad label \" + str(label))"
  note: "error returned, not raised"
- style: lists_first
  part: one_hot
  line: 24
  was: "        row = [0] * num_classes"
  now: "        row = [0] * (max(to_list(y)) + 1)"
  note: "width from the labels"
- style: lists_first
  part: cross_entropy
  line: 36
  was: "        right_class = list(Y[i]).index(1)"
  now: "        right_class = list(Y[i]).index(0)"
  note: "finds a wrong class"
- style: lists_first
  part: cross_entropy
  line: 37
  was: "        total -= np.log(P[i][right_class])"
  now: "        total += np.log(P[i][right_class])"
  note: "sign lost"
- style: lists_first
  part: cross_entropy
  line: 38
  was: "    squares = sum(w * w for w in W.flat)"
  now: "    squares = sum(w * 2 for w in W.flat)"
  note: "doubled, not squared"
- style: lists_first
  part: cross_entropy
  line: 39
  was: "    J = total / m + lambda_ / (2 * m) * squares"
  now: "    J = total / m + lambda_ / 2 * m * squares"
  note: "brackets missing"
- style: lists_first
  part: cross_entropy
  line: 42
  was: "    dW = (X.T.dot(diff) + lambda_ * W) / m"
  now: "    dW = (X.T.dot(diff) - lambda_ * W) / m"
  note: "penalty subtracted"
- style: lists_first
  part: train
  line: 48
  was: "    alpha = 0.5"
  now: "    alpha = 0.005"
  note: "rate too small"
- style: lists_first
  part: train
  line: 51
  was: "    b = np.array([0.0] * num_classes)"
  now: "    b = np.array([0] * num_classes)"
  note: "integer biases"
- style: lists_first
  part: train
  line: 55
  was: "        W -= alpha * answer[1]"
  now: "        W -= alpha * answer[0]"
  note: "cost for gradient"
- style: lists_first
  part: predict
  line: 64
  was: "        labels.append(scores.index(max(scores)))"
  now: "        labels.append(scores.index(min(scores)))"
  note: "least likely class"
- style: lists_first
  part: split
  line: 70
  was: "    first_test = m - int(m * test_share)"
  now: "    first_test = int(m * (1 - test_share))"
  note: "rounds the training size down"
- style: lists_first
  part: split
  line: 73
  was: "        if place < first_test:"
  now: "        if i < first_test:"
  note: "row number for position"
- style: lists_first
  part: split
  line: 78
  was: "            y_test.append(y[i])"
  now: "            y_test.append(y[place])"
  note: "unshuffled label"
- style: lists_first
  part: accuracy
  line: 86
  was: "            right += 1"
  now: "            right = 1"
  note: "does not count up"
- style: lists_first
  part: accuracy
  line: 87
  was: "    return right / len(y)"
  now: "    return right // len(y)"
  note: "floor division"
- style: adagrad_dict
  part: softmax
  line: 7
  was: "    out = np.array(Z, dtype=np.float64)"
  now: "    out = np.asarray(Z, dtype=np.float64)"
  note: "works in the caller's array"
- style: adagrad_dict
  part: softmax
  line: 7
  was: "    out = np.array(Z, dtype=np.float64)"
  now: "    out = Z.copy()"
  note: "integer scores stay integers"
- style: adagrad_dict
  part: softmax
  line: 8
  was: "    out -= out.max(1, keepdims=True)"
  now: "    out -= out.max(0, keepdims=True)"
  note: "shifts by column"
- style: adagrad_dict
  part: softmax
  line: 9
  was: "    np.exp(out, out=out)"
  now: "    np.exp(out)"
  note: "result dropped"
- style: adagrad_dict
  part: one_hot
  line: 15
  was: "    outside = (labels < 0) | (labels > k - 1)"
  now: "    outside = (labels <= 0) | (labels > k - 1)"
  note: "refuses class 0"
- style: adagrad_dict
  part: one_hot
  line: 17
  was: "        raise ValueError(f\"{outside.sum()} labels are out of range\")"
  now: "        raise IndexError(f\"{outside.sum()} labels are out of range\")"
  note: "wrong exception"
- style: adagrad_dict
  part: one_hot
  line: 24
  was: "    np.put_along_axis(encoded, column, 1.0, axis=1)"
  now: "    np.put_along_axis(encoded, column, 1.0, axis=0)"
  note: "wrong axis"
- style: adagrad_dict
  part: cross_entropy
  line: 29
  was: "    return np.einsum(\"ij,jk->ik\", X, W) + b"
  now: "    return np.einsum(\"ij,jk->ik\", X, W) * b"
  note: "bias multiplied"
- style: adagrad_dict
  part: cross_entropy
  line: 33
  was: "    scale = 1.0 / Y.shape[0]"
  now: "    scale = 1.0 / Y.size"
  note: "divides by m times K"
- style: adagrad_dict
  part: cross_entropy
  line: 34
  was: "    P = softmax(_logits(W, b, X))"
  now: "    P = np.exp(_logits(W, b, X))"
  note: "not normalised"
- style: adagrad_dict
  part: cross_entropy
  line: 35
  was: "    data_cost = -np.log(P[Y == 1]).sum()"
  now: "    data_cost = -np.log(P).sum()"
  note: "all classes counted"
- style: adagrad_dict
  part: cross_entropy
  line: 36
  was: "    weight_cost = lambda_ / 2 * np.square(W).sum()"
  now: "    weight_cost = lambda_ / 2 * np.square(W.sum())"
  note: "square of the sum"
- style: adagrad_dict
  part: cross_entropy
  line: 38
  was: "    dW = scale * (np.einsum(\"ij,ik->jk\", X, P) + lambda_ * W)"
  now: "    dW = scale * (np.einsum(\"ij,ik->kj\", X, P) + lambda_ * W)"
  note: "output transposed"
- style: adagrad_dict
  part: train
  line: 48
  was: "        _, dW, db = cross_entropy(params[\"W\"], params[\"b\"], X, Y, lambda_)"
  now: "        _, dW, db = cross_entropy(params[\"W\"], params[\"b\"], X, y, lambda_)"
  note: "raw labels passed"
- style: adagrad_dict
  part: train
  line: 50
  was: "            cache[key] += grad**2"
  now: "            cache[key] += grad"
  note: "gradient not squared"
- style: adagrad_dict
  part: predict
  line: 56
  was: "    ranking = np.argsort(-_logits(W, b, X), axis=1, kind=\"stable\")"
  now: "    ranking = np.argsort(_logits(W, b, X), axis=1, kind=\"stable\")"
  note: "ascending sort"
- style: adagrad_dict
  part: predict
  line: 57
  was: "    return ranking[:, 0]"
  now: "    return ranking[0]"
  note: "first row for first column"
- style: adagrad_dict
  part: split
  line: 62
  was: "    is_test = np.arange(m) >= m - np.floor(m * test_share)"
  now: "    is_test = np.arange(m) > m - np.floor(m * test_share)"
  note: "test set one short"
- style: adagrad_dict
  part: split
  line: 63
  was: "    X, y = X[order], y[order]"
  now: "    X, y = X[np.argsort(order)], y[order]"
  note: "inverse shuffle for X"
- style: adagrad_dict
  part: accuracy
  line: 69
  was: "    return float(same.mean())"
  now: "    return float(100 * same.mean())"
  note: "percentage"
- style: bold_driver
  part: softmax
  line: 7
  was: "    Zt_shifted = Zt - np.max(Zt, axis=0)"
  now: "    Zt_shifted = Zt - np.mean(Zt, axis=0)"
  note: "centres on the mean"
- style: bold_driver
  part: softmax
  line: 8
  was: "    expZt = np.exp(Zt_shifted)"
  now: "    expZt = np.exp(Zt)"
  note: "shift not used"
- style: bold_driver
  part: softmax
  line: 9
  was: "    Pt = expZt / np.sum(expZt, axis=0)"
  now: "    Pt = expZt / np.sum(expZt)"
  note: "divides by the grand total"
- style: bold_driver
  part: one_hot
  line: 17
  was: "    if np.any(y >= num_classes):"
  now: "    if np.any(y > num_classes):"
  note: "lets K through"
- style: bold_driver
  part: one_hot
  line: 20
  was: "    Y[np.arange(len(y)), y] = 1"
  now: "    Y[:, y] = 1"
  note: "fills whole columns"
- style: bold_driver
  part: cross_entropy
  line: 26
  was: "    unreg = (-1 / m) * np.trace(Y.T @ np.log(P))"
  now: "    unreg = (-1 / m) * np.sum(Y.T @ np.log(P))"
  note: "sums the whole table"
- style: bold_driver
  part: cross_entropy
  line: 27
  was: "    reg = (lam / (2 * m)) * np.sum(W**2)"
  now: "    reg = (lam / (2 * m)) * np.sum(W[1:] ** 2)"
  note: "first row left out of the penalty"
- style: bold_driver
  part: cross_entropy
  line: 28
  was: "    return unreg + reg"
  now: "    return unreg"
  note: "penalty dropped"
- style: bold_driver
  part: cross_entropy
  line: 34
  was: "    gradW += (lam / m) * W"
  now: "    gradW = (lam / m) * W"
  note: "overwrites the data term"
- style: bold_driver
  part: cross_entropy
  line: 35
  was: "    gradB = (1 / m) * np.sum(P - Y, axis=0)"
  now: "    gradB = (1 / m) * np.sum(P - Y, axis=1)"
  note: "wrong axis"
- style: bold_driver
  part: cross_entropy
  line: 41
  was: "    J = computeCost(P, Y, W, lambda_)"
  now: "    J = computeCost(Y, P, W, lambda_)"
  note: "arguments swapped"
- style: bold_driver
  part: train
  line: 54
  was: "        if max(np.abs(dW).max(), np.abs(db).max()) < 1e-6:"
  now: "        if max(np.abs(dW).max(), np.abs(db).max()) > 1e-6:"
  note: "stops at once"
- style: bold_driver
  part: train
  line: 57
  was: "        tryB = b - stepSize * db"
  now: "        tryB = -stepSize * db"
  note: "old bias left out"
- style: bold_driver
  part: train
  line: 59
  was: "        if tryJ < J:"
  now: "        if tryJ > J:"
  note: "accepts only worse steps"
- style: bold_driver
  part: train
  line: 62
  was: "            stepSize *= 1.1"
  now: "            stepSize *= 0.1"
  note: "step shrinks away"
- style: bold_driver
  part: predict
  line: 69
  was: "    P = softmax(X @ W + b)"
  now: "    P = softmax(X @ W)"
  note: "bias forgotten"
- style: bold_driver
  part: predict
  line: 70
  was: "    return np.argmax(P, axis=1)"
  now: "    return np.argmax(P, axis=1) + 1"
  note: "1-based labels"
- style: bold_driver
  part: split
  line: 79
  was: "    X_train = Xs[0:numTrain, :]"
  now: "    X_train = X[0:numTrain, :]"
  note: "unshuffled rows"
- style: bold_driver
  part: split
  line: 82
  was: "    y_test = ys[numTrain:m]"
  now: "    y_test = ys[numTest:m]"
  note: "wrong count in the slice"
- style: bold_driver
  part: accuracy
  line: 87
  was: "    numWrong = np.sum(np.squeeze(predictions) != np.squeeze(y))"
  now: "    numWrong = np.sum(predictions != np.squeeze(y))"
  note: "column broadcasts to a table"
- style: chunked_gradients
  part: softmax
  line: 14
  was: "    mass = np.exp(scores - peak).sum(axis=1, keepdims=True)"
  now: "    mass = np.exp(scores + peak).sum(axis=1, keepdims=True)"
  note: "peak added"
- style: chunked_gradients
  part: softmax
  line: 15
  was: "    return peak + np.log(mass)"
  now: "    return  np.log(mass)"
  note: "peak not added back"
- style: chunked_gradients
  part: softmax
  line: 19
  was: "    return np.exp(Z - log_normaliser(Z))"
  now: "    return np.exp(Z / log_normaliser(Z))"
  note: "divides in log space"
- style: chunked_gradients
  part: one_hot
  line: 24
  was: "    unknown = set(flat) - set(range(num_classes))"
  now: "    unknown = set(range(num_classes)) - set(flat)"
  note: "set difference reversed"
- style: chunked_gradients
  part: one_hot
  line: 27
  was: "    indicators = [flat == k for k in range(num_classes)]"
  now: "    indicators = [flat == k for k in range(1, num_classes)]"
  note: "class 0 skipped"
- style: chunked_gradients
  part: one_hot
  line: 28
  was: "    return np.column_stack(indicators) * 1.0"
  now: "    return np.vstack(indicators) * 1.0"
  note: "stacked as rows"
- style: chunked_gradients
  part: cross_entropy
  line: 32
  was: "    for start in range(0, count, CHUNK):"
  now: "    for start in range(0, count - CHUNK, CHUNK):"
  note: "last chunk lost"
- style: chunked_gradients
  part: cross_entropy
  line: 33
  was: "        yield slice(start, start + CHUNK)"
  now: "        yield slice(start, CHUNK)"
  note: "length for end"
- style: chunked_gradients
  part: cross_entropy
  line: 39
  was: "    cost = lambda_ * (W * W).sum() / 2"
  now: "    cost = lambda_ * (W * W).sum()"
  note: "half forgotten"
- style: chunked_gradients
  part: cross_entropy
  line: 41
  was: "    b_slope = np.zeros(b.shape)"
  now: "    b_slope = b * float(lambda_)"
  note: "bias penalised"
- style: chunked_gradients
  part: cross_entropy
  line: 45
  was: "        cost -= (Y[rows] * log_p).sum()"
  now: "        cost = - (Y[rows] * log_p).sum()"
  note: "keeps the last chunk only"
- style: chunked_gradients
  part: cross_entropy
  line: 46
  was: "        residual = np.exp(log_p) - Y[rows]"
  now: "        residual = log_p - Y[rows]"
  note: "logs for probabilities"
- style: chunked_gradients
  part: cross_entropy
  line: 49
  was: "    return cost / count, w_slope / count, b_slope / count"
  now: "    return cost / count, w_slope / count, b_slope"
  note: "db not averaged"
- style: chunked_gradients
  part: train
  line: 56
  was: "    biases = np.log(targets.mean(axis=0))"
  now: "    biases = np.log(targets.mean(axis=1))"
  note: "shares along the wrong axis"
- style: chunked_gradients
  part: train
  line: 60
  was: "        if abs(previous - cost) < 1e-9:"
  now: "        if cost - previous < 1e-9:"
  note: "stops at once"
- style: chunked_gradients
  part: train
  line: 63
  was: "        weights = weights - 0.5 * w_slope"
  now: "        weights = weights - 0.5 * b_slope"
  note: "wrong gradient"
- style: chunked_gradients
  part: predict
  line: 70
  was: "    is_best = scores == scores.max(axis=1, keepdims=True)"
  now: "    is_best = scores == scores.max(axis=0, keepdims=True)"
  note: "best of each column"
- style: chunked_gradients
  part: split
  line: 75
  was: "    return Dataset(data.features[rows], data.labels[rows])"
  now: "    return Dataset(data.features[rows], data.labels[: len(rows)])"
  note: "labels not matched to rows"
- style: chunked_gradients
  part: split
  line: 80
  was: "    cut = len(order) - int(test_share * len(order))"
  now: "    cut = int(test_share * len(order))"
  note: "test size used as the cut"
- style: chunked_gradients
  part: accuracy
  line: 88
  was: "    return np.average(gaps == 0)"
  now: "    return np.average(gaps <= 0)"
  note: "low guesses count as right"
