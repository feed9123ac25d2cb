# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is for tuning the fault localiser.
- style: terse
  part: softmax
  line: 8
  was: "    return E / E.sum(1)[:, None]"
  now: "    return E / E.sum()"
  note: "divided by the sum of the whole matrix"
- style: terse
  part: one_hot
  line: 12
  was: "    if ((y < 0) | (y >= K)).any():"
  now: "    if ((y < 0) | (y >= K)).all():"
  note: "all for any"
- style: terse
  part: cross_entropy
  line: 20
  was: "    return J, (X.T @ (P - Y) + lam * W) / m, (P - Y).mean(0)"
  now: "    return J, (X.T @ (P - Y) + lam * W) / m, (P - Y).mean()"
  note: "db averaged to one number"
- style: terse
  part: train
  line: 25
  was: "    for _ in range(500):"
  now: "    for _ in range(5):"
  note: "too few steps"
- style: terse
  part: train
  line: 26
  was: "        _, dW, db = cross_entropy(W, b, X, Y, lam)"
  now: "        _, dW, db = cross_entropy(W, b, X, Y, 0)"
  note: "lambda ignored"
- style: terse
  part: predict
  line: 32
  was: "    return (X @ W + b).argmax(1)"
  now: "    return (X @ W + b).argmax(1) + 1"
  note: "labels counted from 1"
- style: terse
  part: split
  line: 37
  was: "    return X[order[:-k]], y[order[:-k]], X[order[-k:]], y[order[-k:]]"
  now: "    return X[order[:-k]], y[:-k], X[order[-k:]], y[order[-k:]]"
  note: "training labels not shuffled"
- style: terse
  part: accuracy
  line: 41
  was: "    return (p.ravel() == y.ravel()).mean()"
  now: "    return (p.ravel() == y).mean()"
  note: "y not flattened"
- style: temporaries
  part: softmax
  line: 10
  was: "    numerators = np.exp(stable)"
  now: "    numerators = np.exp(Z)"
  note: "the shifted scores are not used"
- style: temporaries
  part: softmax
  line: 11
  was: "    denominators = np.sum(numerators, axis=1, keepdims=True)"
  now: "    denominators = np.sum(numerators, axis=0, keepdims=True)"
  note: "summed down the columns"
- style: temporaries
  part: one_hot
  line: 24
  was: "    encoded[rows, labels] = 1"
  now: "    encoded[:, labels] = 1"
  note: "whole columns set"
- style: temporaries
  part: train
  line: 52
  was: "        biases = biases - learning_rate * result[2]"
  now: "        biases = biases - learning_rate * result[0]"
  note: "the cost taken for db"
- style: temporaries
  part: predict
  line: 57
  was: "    logits = np.matmul(X, W) + b"
  now: "    logits = np.matmul(X, W)"
  note: "bias missing"
- style: temporaries
  part: accuracy
  line: 79
  was: "    return share"
  now: "    print(share)"
  note: "printed, not returned"
- style: log_space
  part: softmax
  line: 10
  was: "    return scores - top - log_total"
  now: "    return scores - log_total"
  note: "shift not taken off"
- style: log_space
  part: train
  line: 14
  was: "    return params[:-k].reshape(-1, k), params[-k:]"
  now: "    return params[:-k].reshape(k, -1).T, params[-k:]"
  note: "unpacked in another order than packed"
- style: log_space
  part: softmax
  line: 18
  was: "    return np.exp(_log_softmax(scores))"
  now: "    return _log_softmax(scores)"
  note: "logs returned"
- style: log_space
  part: one_hot
  line: 22
  was: "    hits = np.equal.outer(labels.ravel(), np.arange(k))"
  now: "    hits = np.equal.outer(labels, np.arange(k))"
  note: "labels not flattened"
- style: log_space
  part: cross_entropy
  line: 32
  was: "    loss += 0.5 * reg * np.linalg.norm(W) ** 2 / m"
  now: "    loss += 0.5 * reg * np.linalg.norm(W) / m"
  note: "norm not squared"
- style: log_space
  part: cross_entropy
  line: 33
  was: "    delta = np.exp(logp) - Y"
  now: "    delta = logp - Y"
  note: "logs for probabilities"
- style: log_space
  part: predict
  line: 50
  was: "    return _log_softmax(X.dot(W) + b).argmax(axis=-1)"
  now: "    return _log_softmax(X.dot(W) + b).max(axis=-1)"
  note: "max for argmax"
- style: log_space
  part: split
  line: 55
  was: "    head, tail = np.split(order, [order.size - n_test])"
  now: "    head, tail = np.split(order, [n_test])"
  note: "cut at the size of the test set"
- style: log_space
  part: accuracy
  line: 61
  was: "    return 1 - wrong.mean()"
  now: "    return wrong.mean()"
  note: "the error rate"
- style: columns
  part: softmax
  line: 8
  was: "    cols -= np.amax(cols, axis=0)"
  now: "    cols -= np.argmax(cols, axis=0)"
  note: "argmax for max"
- style: columns
  part: cross_entropy
  line: 24
  was: "    A = softmax((W.T @ X.T + b[:, np.newaxis]).T).T"
  now: "    A = softmax((W.T @ X.T + b).T).T"
  note: "bias not made a column"
- style: columns
  part: cross_entropy
  line: 31
  was: "        sum(terms),"
  now: "        terms[0],"
  note: "penalty in the gradient only"
- style: columns
  part: cross_entropy
  line: 32
  was: "        (dZ @ X).T / N + (lambda_ / N) * W,"
  now: "        (dZ @ X).T / N - (lambda_ / N) * W,"
  note: "penalty subtracted"
- style: columns
  part: train
  line: 45
  was: "    return theta[1:], theta[0]"
  now: "    return theta[:-1], theta[0]"
  note: "the wrong rows returned"
- style: columns
  part: split
  line: 56
  was: "    nTrain = len(order) - int(len(order) * testShare)"
  now: "    nTrain = int(len(order) * (1 - testShare))"
  note: "the training set rounded down"
- style: columns
  part: accuracy
  line: 67
  was: "        np.equal(yPred.reshape(-1, 1), yTrue.reshape(-1, 1)),"
  now: "        np.equal(yPred.reshape(-1, 1), yTrue.reshape(1, -1)),"
  note: "a column against a row"
- style: lecture_notes
  part: softmax
  line: 9
  was: "    scores -= np.amax(scores, axis=1)[:, None]  # for stability"
  now: "    scores -= np.amin(scores, axis=1)[:, None]  # for stability"
  note: "shifted by the minimum"
- style: lecture_notes
  part: softmax
  line: 9
  was: "    scores -= np.amax(scores, axis=1)[:, None]  # for stability"
  now: "    scores -= np.amax(scores)  # for stability"
  note: "one shift for the whole matrix"
- style: lecture_notes
  part: softmax
  line: 11
  was: "    return exp_scores / np.sum(exp_scores, axis=1)[:, None]"
  now: "    return exp_scores / np.sum(exp_scores)"
  note: "divided by the whole sum"
- style: lecture_notes
  part: one_hot
  line: 18
  was: "    Y = np.zeros((y.size, num_classes))"
  now: "    Y = np.zeros((y.size, y.max() + 1))"
  note: "columns counted from the labels"
- style: lecture_notes
  part: cross_entropy
  line: 32
  was: "    reg_loss = 0.5 * lambda_ * np.sum(W * W) / num_examples"
  now: "    reg_loss =  lambda_ * np.sum(W * W) / num_examples"
  note: "the half is missing"
- style: lecture_notes
  part: cross_entropy
  line: 37
  was: "    dscores[range(num_examples), correct] -= 1"
  now: "    dscores[range(num_examples), correct] = -1"
  note: "assigned, not subtracted"
- style: lecture_notes
  part: cross_entropy
  line: 40
  was: "    dW += lambda_ * W / num_examples"
  now: "    dW += lambda_ * W"
  note: "penalty not divided by m"
- style: lecture_notes
  part: cross_entropy
  line: 41
  was: "    db = np.sum(dscores, axis=0)"
  now: "    db = np.mean(dscores, axis=0)"
  note: "averaged twice"
- style: lecture_notes
  part: predict
  line: 58
  was: "    scores = np.dot(X, W) + b"
  now: "    scores = np.dot(X, W) * b"
  note: "biases multiplied"
- style: lecture_notes
  part: predict
  line: 59
  was: "    return scores.argmax(1)"
  now: "    return scores.argmax(0)"
  note: "wrong axis"
- style: lecture_notes
  part: split
  line: 64
  was: "    y = y[order]"
  now: "    y = y.copy()"
  note: "labels not shuffled"
- style: lecture_notes
  part: split
  line: 65
  was: "    num_test = math.floor(len(y) * test_share)"
  now: "    num_test = math.ceil(len(y) * test_share)"
  note: "rounded up"
- style: lecture_notes
  part: split
  line: 67
  was: "    y_train, y_test = y[:-num_test], y[-num_test:]"
  now: "    y_train, y_test = y[:-num_test], y[:num_test]"
  note: "test labels from the front"
- style: lecture_notes
  part: accuracy
  line: 72
  was: "    hits = predictions.flatten() == y.flatten()"
  now: "    hits = predictions.flatten() == y"
  note: "rank-1 compared with a column"
- style: lecture_notes
  part: accuracy
  line: 73
  was: "    num_correct = np.count_nonzero(hits)"
  now: "    num_correct = len(hits)"
  note: "every prediction counted"
- style: pack_unpack
  part: softmax
  line: 12
  was: "    return np.array([one_row(z) for z in Z])"
  now: "    return np.array([one_row(z) for z in Z.T])"
  note: "walks the columns"
- style: pack_unpack
  part: cross_entropy
  line: 33
  was: "    decay = lambda_ / len(Y) * W"
  now: "    decay = lambda_ / len(Y) * W**2"
  note: "penalty not differentiated"
- style: pack_unpack
  part: cross_entropy
  line: 34
  was: "    return X.T @ delta + decay, delta.sum(axis=0)"
  now: "    return X.T @ delta + decay, delta.sum(axis=1)"
  note: "wrong axis"
- style: pack_unpack
  part: cross_entropy
  line: 39
  was: "    dW, db = gradients(P, Y, X, W, lambda_)"
  now: "    dW, db = gradients(Y, P, X, W, lambda_)"
  note: "arguments swapped"
- style: pack_unpack
  part: train
  line: 51
  was: "        J, dW, db = cross_entropy(*unpack(v), X, Y, lambda_)"
  now: "        J, dW, db = cross_entropy(*unpack(v), X, Y, 0)"
  note: "lambda ignored"
- style: pack_unpack
  part: train
  line: 54
  was: "    v0 = np.zeros(n * K + K)"
  now: "    v0 = np.zeros(n * K + 1)"
  note: "room for one bias only"
- style: pack_unpack
  part: train
  line: 56
  was: "    return unpack(found.x)"
  now: "    return unpack(v0)"
  note: "the start is returned"
- style: pack_unpack
  part: split
  line: 66
  was: "    first, last = np.split(order, [cut])"
  now: "    first, last = np.split(np.argsort(order), [cut])"
  note: "the inverse shuffle"
- style: pack_unpack
  part: split
  line: 69
  was: "    return (*train_set, *test_set)"
  now: "    return (train_set, test_set)"
  note: "two pairs, not four arrays"
- style: terse
  part: one_hot
  line: 14
  was: "    return np.eye(K)[y.ravel()]"
  now: "    return np.eye(y.max() + 1)[y.ravel()]"
  note: "classes counted from the labels"
- style: terse
  part: cross_entropy
  line: 19
  was: "    J = (lam / 2 * (W * W).sum() - (Y * np.log(P)).sum()) / m"
  now: "    J = (lam * (W * W).sum() - (Y * np.log(P)).sum()) / m"
  note: "half missing from the penalty"
- style: loops
  part: softmax
  line: 9
  was: "    P = np.zeros(Z.shape)"
  now: "    P = np.zeros_like(Z)"
  note: "results written into an integer array"
- style: loops
  part: softmax
  line: 11
  was: "        exps = np.exp(row - max(row))"
  now: "        exps = np.exp(row - min(row))"
  note: "shifted by the minimum"
- style: loops
  part: one_hot
  line: 21
  was: "            raise ValueError(f\"label {labels[i]} is not a class\")"
  now: "            return ValueError(f\"label {labels[i]} is not a class\")"
  note: "error returned, not raised"
- style: loops
  part: one_hot
  line: 22
  was: "        Y[i, labels[i]] = 1"
  now: "        Y[i, labels[i] - 1] = 1"
  note: "labels taken as 1 to K"
- style: loops
  part: cross_entropy
  line: 34
  was: "        J -= np.dot(Y[:, k], np.log(P[:, k]))"
  now: "        J += np.dot(Y[:, k], np.log(P[:, k]))"
  note: "sign lost"
- style: loops
  part: cross_entropy
  line: 35
  was: "        dW[:, k] += np.dot(miss, X)"
  now: "        dW[:, k] = np.dot(miss, X)"
  note: "penalty overwritten"
- style: loops
  part: cross_entropy
  line: 37
  was: "    J += lambda_ / 2 * np.sum(W**2)"
  now: "        J += lambda_ / 2 * np.sum(W**2)"
  note: "penalty added for each class"
- style: loops
  part: train
  line: 49
  was: "        if max(np.abs(dW).max(), np.abs(db).max()) < 1e-5:"
  now: "        if max(np.abs(dW).max(), np.abs(db).max()) > 1e-5:"
  note: "stops at once"
- style: loops
  part: predict
  line: 60
  was: "            if scores[k] > scores[best]:"
  now: "            if scores[k] >= scores[best]:"
  note: "a tie goes to the highest label"
- style: loops
  part: predict
  line: 60
  was: "            if scores[k] > scores[best]:"
  now: "            if scores[k] > scores[k - 1]:"
  note: "compared with the neighbour"
- style: loops
  part: split
  line: 71
  was: "        if position < first_test:"
  now: "        if position <= first_test:"
  note: "one training example too many"
- style: loops
  part: accuracy
  line: 83
  was: "    return right / len(y)"
  now: "    return right // len(y)"
  note: "integer division"
- style: temporaries
  part: one_hot
  line: 19
  was: "    too_large = np.any(labels >= num_classes)"
  now: "    too_large = np.any(labels > num_classes)"
  note: "the label K gets through"
- style: temporaries
  part: cross_entropy
  line: 33
  was: "    data_loss = -np.sum(Y * log_probabilities) / num_examples"
  now: "    data_loss = -np.mean(Y * log_probabilities)"
  note: "averaged over the classes too"
- style: temporaries
  part: cross_entropy
  line: 34
  was: "    penalty = lambda_ / (2 * num_examples) * np.sum(np.square(W))"
  now: "    penalty = lambda_ / 2 * num_examples * np.sum(np.square(W))"
  note: "2m not bracketed"
- style: temporaries
  part: cross_entropy
  line: 37
  was: "    d_penalty = lambda_ / num_examples * W"
  now: "    d_penalty = lambda_ / num_examples * np.sum(W)"
  note: "penalty summed to one number"
- style: temporaries
  part: split
  line: 66
  was: "    num_test = int(np.floor(len(y) * test_share))"
  now: "    num_test = int(np.ceil(len(y) * test_share))"
  note: "rounded up"
- style: temporaries
  part: split
  line: 72
  was: "    return X_train, y_train, X_test, y_test"
  now: "    return X_train, X_test, y_train, y_test"
  note: "results in another library's order"
- style: log_space
  part: one_hot
  line: 23
  was: "    if not hits.any(axis=1).all():"
  now: "    if not hits.any(axis=0).all():"
  note: "demands that every class occurs"
- style: log_space
  part: cross_entropy
  line: 29
  was: "    m = Y.shape[0]"
  now: "    m = Y.shape[1]"
  note: "classes counted for examples"
- style: log_space
  part: train
  line: 42
  was: "        return loss, np.concatenate([dW.ravel(), db])"
  now: "        return loss, np.concatenate([db, dW.ravel()])"
  note: "gradients packed in the wrong order"
- style: log_space
  part: train
  line: 46
  was: "    return _unpack(res.x, k)"
  now: "    return _unpack(x0, k)"
  note: "the start is returned"
- style: columns
  part: softmax
  line: 11
  was: "    return cols.T"
  now: "    return cols"
  note: "not transposed back"
- style: columns
  part: one_hot
  line: 15
  was: "    if np.min(y) < 0 or np.max(y) > nClasses - 1:"
  now: "    if np.min(y) < 0 and np.max(y) > nClasses - 1:"
  note: "and for or"
- style: columns
  part: cross_entropy
  line: 33
  was: "        np.mean(dZ, axis=1),"
  now: "        np.mean(dZ, axis=1) + (lambda_ / N) * b,"
  note: "bias penalised"
- style: columns
  part: train
  line: 44
  was: "        theta += velocity"
  now: "        theta -= velocity"
  note: "steps uphill"
- style: columns
  part: predict
  line: 51
  was: "        axis=0,"
  now: "        axis=1,"
  note: "the wrong axis"
- style: columns
  part: split
  line: 60
  was: "        np.take(X, order[nTrain:], axis=0),"
  now: "        np.take(X, order[nTrain:]),"
  note: "taken from the flattened X"
- style: lecture_notes
  part: softmax
  line: 10
  was: "    exp_scores = np.exp(scores)"
  now: "    exp_scores = np.exp(Z)"
  note: "the shifted scores are not used"
- style: lecture_notes
  part: one_hot
  line: 19
  was: "    Y[range(y.size), y] = 1"
  now: "    Y[:, y] = 1"
  note: "whole columns set"
- style: lecture_notes
  part: cross_entropy
  line: 29
  was: "    probs = softmax(np.dot(X, W) + b)"
  now: "    probs = softmax(np.dot(X, W) )"
  note: "biases left out"
- style: lecture_notes
  part: cross_entropy
  line: 30
  was: "    correct_logprobs = -np.log(probs[range(num_examples), correct])"
  now: "    correct_logprobs = -np.log(probs[:, correct])"
  note: "whole columns picked"
- style: lecture_notes
  part: train
  line: 53
  was: "        b += -step_size * db"
  now: "        b += step_size * db"
  note: "biases walk uphill"
- style: pack_unpack
  part: softmax
  line: 10
  was: "        return e / sum(e)"
  now: "        return e / sum(z)"
  note: "divided by the sum of the scores"
- style: pack_unpack
  part: one_hot
  line: 18
  was: "    if not set(labels) <= set(classes):"
  now: "    if not set(labels) == set(classes):"
  note: "every class has to occur"
- style: pack_unpack
  part: cross_entropy
  line: 25
  was: "    fit = -(Y * np.log(P)).sum()"
  now: "    fit = -(np.log(P)).sum()"
  note: "every class counted"
- style: pack_unpack
  part: cross_entropy
  line: 26
  was: "    size = np.linalg.norm(W) ** 2"
  now: "    size = np.linalg.norm(W[1:]) ** 2"
  note: "first row exempt as if it were a bias"
- style: pack_unpack
  part: cross_entropy
  line: 32
  was: "    delta = (P - Y) / len(Y)"
  now: "    delta = P - Y / len(Y)"
  note: "error not bracketed"
- style: pack_unpack
  part: predict
  line: 61
  was: "    return np.array([list(p).index(max(p)) for p in P])"
  now: "    return np.array([list(p).index(min(p)) for p in P])"
  note: "least likely class"
- style: pack_unpack
  part: split
  line: 65
  was: "    cut = len(order) - int(len(order) * test_share)"
  now: "    cut = int(len(order) * (1 - test_share))"
  note: "the training set is rounded down"
- style: masks
  part: softmax
  line: 7
  was: "    biggest = Z.max(axis=1).reshape(m, 1)"
  now: "    biggest = Z.max()"
  note: "one shift for every row"
- style: masks
  part: softmax
  line: 8
  was: "    powers = np.e ** (Z - biggest)"
  now: "    powers = np.e ** Z - biggest"
  note: "brackets missing"
- style: masks
  part: softmax
  line: 9
  was: "    totals = powers.sum(axis=1).reshape(m, 1)"
  now: "    totals = Z.sum(axis=1).reshape(m, 1)"
  note: "sums the scores"
- style: masks
  part: one_hot
  line: 15
  was: "    valid = (y >= 0) & (y < num_classes)"
  now: "    valid = (y > 0) & (y < num_classes)"
  note: "label 0 refused"
- style: masks
  part: one_hot
  line: 16
  was: "    if not valid.all():"
  now: "    if not valid.any():"
  note: "any for all"
- style: masks
  part: one_hot
  line: 19
  was: "    for k in range(num_classes):"
  now: "    for k in range(num_classes - 1):"
  note: "last class skipped"
- style: masks
  part: cross_entropy
  line: 26
  was: "    P = softmax(X.dot(W) + b)"
  now: "    P = softmax(X.dot(W + b))"
  note: "bias added to the weights"
- style: masks
  part: cross_entropy
  line: 28
  was: "    J = -np.log(p_true).mean()"
  now: "    J = -np.log(p_true.mean())"
  note: "log of the mean"
- style: masks
  part: cross_entropy
  line: 29
  was: "    J = J + lambda_ * (W**2).sum() / (2 * m)"
  now: "    J = J + lambda_ * W.sum() ** 2 / (2 * m)"
  note: "squares the sum"
- style: masks
  part: cross_entropy
  line: 32
  was: "    dW = dW + (lambda_ / m) * W"
  now: "    dW = dW - (lambda_ / m) * W"
  note: "sign of the penalty slope"
- style: masks
  part: cross_entropy
  line: 33
  was: "    db = error.mean(axis=0)"
  now: "    db = error.mean()"
  note: "axis missing"
- style: masks
  part: train
  line: 42
  was: "        grads = cross_entropy(params[0], params[1], X, Y, lambda_)[1:]"
  now: "        grads = cross_entropy(params[0], params[1], X, Y, lambda_)[:2]"
  note: "takes the cost for a gradient"
- style: masks
  part: train
  line: 43
  was: "        for i in range(2):"
  now: "        for i in range(1):"
  note: "biases never move"
- style: masks
  part: train
  line: 41
  was: "    for _ in range(500):"
  now: "    for _ in range(5):"
  note: "too few steps"
- style: masks
  part: predict
  line: 50
  was: "    is_best = np.equal(Z, Z.max(axis=1, keepdims=True))"
  now: "    is_best = np.equal(Z, Z.max(axis=0, keepdims=True))"
  note: "best example of each class"
- style: masks
  part: split
  line: 57
  was: "    is_test = np.arange(m) >= m - held_out"
  now: "    is_test = np.arange(m) > m - held_out"
  note: "boundary off by one"
- style: masks
  part: split
  line: 58
  was: "    X, y = X[order, :], y[order]"
  now: "    X, y = X[order, :], y"
  note: "labels not shuffled"
- style: masks
  part: accuracy
  line: 64
  was: "    return len(gap[gap == 0]) / len(gap)"
  now: "    return len(gap[gap != 0]) / len(gap)"
  note: "error rate"
- style: ones_column
  part: softmax
  line: 12
  was: "    out = Z - np.max(Z, axis=1, keepdims=True)"
  now: "    out = Z / np.max(Z, axis=1, keepdims=True)"
  note: "divides by the maximum"
- style: ones_column
  part: softmax
  line: 14
  was: "    return out / np.sum(out, axis=1, keepdims=True)"
  now: "    return out / np.sum(out, axis=1)"
  note: "totals left rank-1"
- style: ones_column
  part: one_hot
  line: 20
  was: "        if label < 0 or label >= num_classes:"
  now: "        if label < 0 and label >= num_classes:"
  note: "and for or"
- style: ones_column
  part: one_hot
  line: 23
  was: "        row[label] = 1"
  now: "        row[label - 1] = 1"
  note: "labels counted from one"
- style: ones_column
  part: one_hot
  line: 24
  was: "        rows.append(row)"
  now: "    rows.append(row)"
  note: "append after the loop"
- style: ones_column
  part: cross_entropy
  line: 29
  was: "    m = X.shape[0]"
  now: "    m = X.shape[1]"
  note: "counts features"
- style: ones_column
  part: cross_entropy
  line: 35
  was: "    shrink = Theta.copy()"
  now: "    shrink = Theta[1:]"
  note: "bias row removed before zeroing"
- style: ones_column
  part: cross_entropy
  line: 36
  was: "    shrink[0, :] = 0"
  now: "    shrink[:, 0] = 0"
  note: "zeroes a column"
- style: ones_column
  part: cross_entropy
  line: 38
  was: "    J = (-1 / m) * np.sum(Y * np.log(H)) + lambda_ / (2 * m) * np.sum(shrink**2)"
  now: "    J = (-1 / m) * np.sum(np.log(H)) + lambda_ / (2 * m) * np.sum(shrink**2)"
  note: "labels left out"
- style: ones_column
  part: cross_entropy
  line: 39
  was: "    grad = (1 / m) * (X1.T @ (H - Y) + lambda_ * shrink)"
  now: "    grad = (1 / m) * (X1.T @ (H - Y) + lambda_ * Theta)"
  note: "biases penalised"
- style: ones_column
  part: train
  line: 49
  was: "        J, dW, db = cross_entropy(Theta[1:], Theta[0], X, Y, lambda_)"
  now: "        J, dW, db = cross_entropy(Theta[1:], Theta[0], X, y, lambda_)"
  note: "labels for one-hot rows"
- style: ones_column
  part: train
  line: 50
  was: "        return J, np.vstack((db, dW)).flatten()"
  now: "        return J, np.vstack((dW, db)).flatten()"
  note: "gradient packed in another order"
- style: ones_column
  part: train
  line: 54
  was: "    return best[1:], best[0]"
  now: "    return best[:-1], best[-1]"
  note: "bias taken from the bottom"
- style: ones_column
  part: predict
  line: 59
  was: "    return np.argmax(H, axis=1)"
  now: "    return np.max(H, axis=1)"
  note: "probability for label"
- style: ones_column
  part: split
  line: 63
  was: "    n_train = len(X) - int(np.floor(test_share * len(X)))"
  now: "    n_train = len(X) - int(np.ceil(test_share * len(X)))"
  note: "rounds up"
- style: ones_column
  part: split
  line: 65
  was: "    test_idx = order[n_train:]"
  now: "    test_idx = order[n_train + 1 :]"
  note: "one example lost"
- style: ones_column
  part: split
  line: 66
  was: "    return X[train_idx], y[train_idx], X[test_idx], y[test_idx]"
  now: "    return X[train_idx], X[test_idx], y[train_idx], y[test_idx]"
  note: "order of scikit-learn"
- style: ones_column
  part: accuracy
  line: 70
  was: "    predictions = predictions.reshape(y.shape)"
  now: "    predictions.reshape(y.shape)"
  note: "reshape not assigned"
- style: lecture_notes
  part: softmax
  line: 8
  was: "    scores = np.array(Z, dtype=float)"
  now: "    scores = np.asarray(Z, dtype=float)"
  note: "changes the input"
- style: log_space
  part: accuracy
  line: 61
  was: "    return 1 - wrong.mean()"
  now: "    return 1 - wrong.sum()"
  note: "count for share"
- style: loops
  part: split
  line: 74
  was: "            test_rows.append(row)"
  now: "            test_rows.append(position)"
  note: "position for row number"
- style: pack_unpack
  part: one_hot
  line: 19
  was: "        raise ValueError(\"unknown label\")"
  now: "        return ValueError(\"unknown label\")"
  note: "error returned"
- style: pack_unpack
  part: cross_entropy
  line: 33
  was: "    decay = lambda_ / len(Y) * W"
  now: "    decay = lambda_ * W"
  note: "penalty slope not averaged"
- style: temporaries
  part: train
  line: 50
  was: "        result = cross_entropy(weights, biases, X, targets, lambda_)"
  now: "        result = cross_entropy(weights, biases, X, targets, 0)"
  note: "penalty not passed on"
- style: columns
  part: softmax
  line: 8
  was: "    cols -= np.amax(cols, axis=0)"
  now: "    cols += np.amax(cols, axis=0)"
  note: "maximum added"
- style: columns
  part: one_hot
  line: 15
  was: "    if np.min(y) < 0 or np.max(y) > nClasses - 1:"
  now: "    if np.min(y) < 0 or np.max(y) > nClasses:"
  note: "label K let through"
- style: columns
  part: cross_entropy
  line: 28
  was: "        lambda_ * np.einsum(\"jk,jk->\", W, W) / (2 * N),"
  now: "        lambda_ * np.einsum(\"jk,jk->\", W, W) / N,"
  note: "half left off the penalty"
- style: columns
  part: train
  line: 43
  was: "        velocity = 0.85 * velocity - 0.3 * np.vstack([db, dW])"
  now: "        velocity = 0.85 * velocity - 0.3 * np.vstack([dW, db])"
  note: "bias slope stacked last"
- style: columns
  part: predict
  line: 50
  was: "        W.T @ X.T + b[:, np.newaxis],"
  now: "        W.T @ X.T - b[:, np.newaxis],"
  note: "bias subtracted"
- style: columns
  part: split
  line: 61
  was: "        np.take(y, order[nTrain:]),"
  now: "        np.take(y, order[:nTrain]),"
  note: "training labels returned for the test set"
- style: estimator
  part: cross_entropy
  line: 12
  was: "        return softmax(X @ self.coef_ + self.intercept_)"
  now: "        return softmax(X @ self.coef_)"
  note: "bias left out of the scores"
- style: estimator
  part: train
  line: 14
  was: "    def fit(self, X, Y, alpha, eta=0.5, max_iter=500):"
  now: "    def fit(self, X, Y, alpha, eta=0.005, max_iter=500):"
  note: "learning rate far too small"
- style: estimator
  part: train
  line: 18
  was: "            self.coef_ = self.coef_ - eta * g_coef"
  now: "            self.coef_ = self.coef_ + eta * g_coef"
  note: "weights step uphill"
- style: estimator
  part: train
  line: 19
  was: "            self.intercept_ = self.intercept_ - eta * g_int"
  now: "            intercept_ = self.intercept_ - eta * g_int"
  note: "bias update never stored"
- style: estimator
  part: softmax
  line: 25
  was: "    shifted = Z.T - Z.max(axis=1)"
  now: "    shifted = Z.T - Z.max()"
  note: "one shift for all rows"
- style: estimator
  part: softmax
  line: 26
  was: "    weights = np.exp(shifted)"
  now: "    weights = np.exp(Z.T)"
  note: "unshifted scores used"
- style: estimator
  part: softmax
  line: 27
  was: "    return (weights / weights.sum(axis=0)).T"
  now: "    return (weights / weights.sum(axis=1)).T"
  note: "normalised over examples"
- style: estimator
  part: one_hot
  line: 32
  was: "    classes = np.arange(num_classes)"
  now: "    classes = np.unique(y)"
  note: "classes taken from the labels"
- style: estimator
  part: one_hot
  line: 33
  was: "    if not np.isin(column, classes).all():"
  now: "    if not np.isin(column, classes).any():"
  note: "one good label is enough"
- style: estimator
  part: cross_entropy
  line: 41
  was: "    true_proba = (proba * Y).sum(axis=1)"
  now: "    true_proba = (proba * Y).sum(axis=0)"
  note: "summed over examples"
- style: estimator
  part: cross_entropy
  line: 44
  was: "    objective = log_loss + l2 * np.vdot(W, W) / 2"
  now: "    objective = log_loss + l2 * np.vdot(b, b) / 2"
  note: "biases penalised instead of weights"
- style: estimator
  part: cross_entropy
  line: 45
  was: "    resid = Y - proba"
  now: "    resid = proba - Y"
  note: "residual reversed"
- style: estimator
  part: cross_entropy
  line: 46
  was: "    g_coef = l2 * W - X.T @ resid / n_samples"
  now: "    g_coef = l2 * W - X.T @ resid"
  note: "data gradient not averaged"
- style: estimator
  part: cross_entropy
  line: 47
  was: "    g_int = -resid.mean(axis=0)"
  now: "    g_int = resid.mean(axis=0)"
  note: "minus sign left off"
- style: estimator
  part: train
  line: 54
  was: "    clf.fit(X, one_hot(y, num_classes), lambda_)"
  now: "    clf.fit(X, one_hot(y, num_classes), 0.5, lambda_)"
  note: "rate and strength swapped"
- style: estimator
  part: predict
  line: 60
  was: "    return proba.argmax(axis=1)"
  now: "    return proba.argmin(axis=1)"
  note: "least likely class chosen"
- style: estimator
  part: split
  line: 64
  was: "    train_ids = list(order)"
  now: "    train_ids = list(range(len(order)))"
  note: "shuffle not applied"
- style: estimator
  part: split
  line: 67
  was: "        test_ids.insert(0, train_ids.pop())"
  now: "        test_ids.append(train_ids.pop())"
  note: "test set in reverse order"
- style: estimator
  part: accuracy
  line: 73
  was: "    n_errors = np.count_nonzero(y_pred - y_true)"
  now: "    n_errors = np.sum(y_pred - y_true)"
  note: "differences summed instead of counted"
- style: estimator
  part: accuracy
  line: 74
  was: "    return (y_true.size - n_errors) / y_true.size"
  now: "    return n_errors / y_true.size"
  note: "error rate returned"
- style: lecture_notes
  part: softmax
  line: 11
  was: "    return exp_scores / np.sum(exp_scores, axis=1)[:, None]"
  now: "    return exp_scores / np.sum(exp_scores, axis=1)"
  note: "row sums left rank-1"
- style: lecture_notes
  part: cross_entropy
  line: 33
  was: "    loss = data_loss + reg_loss"
  now: "    loss = data_loss * reg_loss"
  note: "times for plus"
- style: lecture_notes
  part: cross_entropy
  line: 40
  was: "    dW += lambda_ * W / num_examples"
  now: "    dW = lambda_ * W / num_examples"
  note: "data gradient overwritten by the penalty"
- style: lecture_notes
  part: cross_entropy
  line: 41
  was: "    db = np.sum(dscores, axis=0)"
  now: "    db = np.sum(probs, axis=0)"
  note: "probabilities summed instead of errors"
- style: lecture_notes
  part: train
  line: 53
  was: "        b += -step_size * db"
  now: "        b += -step_size * b"
  note: "bias used instead of its slope"
- style: lecture_notes
  part: split
  line: 64
  was: "    y = y[order]"
  now: "    y = y"
  note: "labels not shuffled"
- style: log_space
  part: cross_entropy
  line: 32
  was: "    loss += 0.5 * reg * np.linalg.norm(W) ** 2 / m"
  now: "    loss += 0.5 * reg * np.linalg.norm(W) ** 2 / len(W)"
  note: "divided by the number of features"
- style: log_space
  part: train
  line: 42
  was: "        return loss, np.concatenate([dW.ravel(), db])"
  now: "        return loss, np.concatenate([dW.T.ravel(), db])"
  note: "gradient packed in the wrong order"
- style: loops
  part: softmax
  line: 12
  was: "        P[i] = exps / sum(exps)"
  now: "        P[i] = exps / sum(row)"
  note: "divided by the sum of the scores"
- style: loops
  part: one_hot
  line: 22
  was: "        Y[i, labels[i]] = 1"
  now: "    Y[i, labels[i]] = 1"
  note: "only the last label is encoded"
- style: loops
  part: cross_entropy
  line: 36
  was: "        db[k] = np.sum(miss)"
  now: "        db = np.sum(miss)"
  note: "whole bias gradient overwritten"
- style: loops
  part: predict
  line: 59
  was: "        for k in range(1, len(b)):"
  now: "        for k in range(1, len(b) - 1):"
  note: "last class never considered"
- style: loops
  part: accuracy
  line: 82
  was: "            right += 1"
  now: "            right =+ 1"
  note: "operator typed backwards"
- style: masks
  part: cross_entropy
  line: 32
  was: "    dW = dW + (lambda_ / m) * W"
  now: "    dW = dW + (lambda_ / m) * dW"
  note: "gradient penalised instead of weights"
- style: masks
  part: accuracy
  line: 64
  was: "    return len(gap[gap == 0]) / len(gap)"
  now: "    return len(gap[gap <= 0]) / len(gap)"
  note: "low guesses counted as right"
- style: ones_column
  part: softmax
  line: 13
  was: "    out = np.exp(out)"
  now: "    out = np.exp(Z)"
  note: "unshifted scores used"
- style: ones_column
  part: predict
  line: 58
  was: "    H = softmax(add_ones(X) @ np.vstack((b, W)))"
  now: "    H = softmax(add_ones(X) @ np.vstack((W, b)))"
  note: "bias row stacked last"
- style: ones_column
  part: accuracy
  line: 71
  was: "    correct = np.sum(predictions == y)"
  now: "    correct = np.mean(predictions == y)"
  note: "averaged twice"
- style: pack_unpack
  part: softmax
  line: 9
  was: "        e = np.exp(z - max(z))"
  now: "        e = np.exp(z - min(z))"
  note: "shifted by the minimum"
- style: pack_unpack
  part: cross_entropy
  line: 27
  was: "    return (fit + lambda_ / 2 * size) / len(Y)"
  now: "    return (fit + lambda_ * size) / len(Y)"
  note: "half left off the penalty"
- style: pack_unpack
  part: cross_entropy
  line: 33
  was: "    decay = lambda_ / len(Y) * W"
  now: "    decay = lambda_ / len(W) * W"
  note: "divided by the number of features"
- style: pack_unpack
  part: split
  line: 68
  was: "    test_set = X[last], y[last]"
  now: "    test_set = X[last], y[first]"
  note: "training labels returned for the test set"
- style: pack_unpack
  part: accuracy
  line: 73
  was: "    wrong = [p != t for p, t in zip(predictions.flat, y.flat, strict=True)]"
  now: "    wrong = [p == t for p, t in zip(predictions.flat, y.flat, strict=True)]"
  note: "matches counted as errors"
- style: temporaries
  part: softmax
  line: 12
  was: "    probabilities = numerators / denominators"
  now: "    probabilities = stable / denominators"
  note: "scores divided instead of powers"
- style: temporaries
  part: one_hot
  line: 24
  was: "    encoded[rows, labels] = 1"
  now: "    encoded[labels, rows] = 1"
  note: "indices swapped"
- style: temporaries
  part: cross_entropy
  line: 32
  was: "    log_probabilities = np.log(probabilities)"
  now: "    log_probabilities = np.log(logits)"
  note: "log of the scores"
- style: temporaries
  part: cross_entropy
  line: 35
  was: "    total_loss = data_loss + penalty"
  now: "    total_loss = data_loss + lambda_"
  note: "strength added instead of penalty"
- style: temporaries
  part: split
  line: 70
  was: "    X_test = X_shuffled[cut:]"
  now: "    X_test = X[cut:]"
  note: "test rows taken from the unshuffled data"
- style: temporaries
  part: accuracy
  line: 78
  was: "    share = num_correct / matches.size"
  now: "    share = num_correct / num_correct.size"
  note: "size of the wrong variable"
- style: terse
  part: cross_entropy
  line: 19
  was: "    J = (lam / 2 * (W * W).sum() - (Y * np.log(P)).sum()) / m"
  now: "    J = (lam / 2 * (W * W).sum() - (P * np.log(P)).sum()) / m"
  note: "probabilities used as labels"
- style: terse
  part: train
  line: 26
  was: "        _, dW, db = cross_entropy(W, b, X, Y, lam)"
  now: "        _, dW, db = cross_entropy(W, b, X, y, lam)"
  note: "raw labels passed instead of one-hot"
- style: terse
  part: train
  line: 27
  was: "        W, b = W - 0.5 * dW, b - 0.5 * db"
  now: "        W, b = W - 0.5 * dW, 0.5 * db"
  note: "old bias left out of the update"
- style: terse
  part: predict
  line: 32
  was: "    return (X @ W + b).argmax(1)"
  now: "    return (X @ W).argmax(1)"
  note: "bias left out"
- style: terse
  part: split
  line: 36
  was: "    k = int(len(y) * share)"
  now: "    k = int(len(y) * (1 - share))"
  note: "training share held out"
- style: label_indexing
  part: softmax
  line: 7
  was: "    top = np.amax(Z, axis=1)[:, None]"
  now: "    top = np.amax(Z)"
  note: "one shift for all rows"
- style: label_indexing
  part: softmax
  line: 8
  was: "    powers = np.exp(Z - top)"
  now: "    powers = np.exp(Z + top)"
  note: "shift added"
- style: label_indexing
  part: softmax
  line: 9
  was: "    return powers / powers.sum(axis=1)[:, None]"
  now: "    return powers / powers.sum(axis=1)"
  note: "totals not made a column"
- style: label_indexing
  part: one_hot
  line: 14
  was: "    if not np.isin(labels, np.arange(num_classes)).all():"
  now: "    if not np.isin(labels, np.arange(num_classes)).any():"
  note: "any for all"
- style: label_indexing
  part: one_hot
  line: 16
  was: "    Y = np.zeros((labels.size, num_classes))"
  now: "    Y = np.zeros((labels.size, labels.max() + 1))"
  note: "width taken from the labels"
- style: label_indexing
  part: one_hot
  line: 17
  was: "    Y[np.arange(labels.size), labels] = 1"
  now: "    Y[:, labels] = 1"
  note: "whole columns set"
- style: label_indexing
  part: cross_entropy
  line: 24
  was: "    P = softmax(X.dot(W) + b)"
  now: "    P = softmax(X.dot(W))"
  note: "bias missing"
- style: label_indexing
  part: cross_entropy
  line: 25
  was: "    J = -np.log(P[rows, truth]).sum() / m"
  now: "    J = -np.log(P[truth, rows]).sum() / m"
  note: "indices swapped"
- style: label_indexing
  part: cross_entropy
  line: 26
  was: "    J += 0.5 * lambda_ * np.vdot(W, W) / m"
  now: "    J += lambda_ * np.vdot(W, W) / m"
  note: "half missing"
- style: label_indexing
  part: cross_entropy
  line: 27
  was: "    P[rows, truth] -= 1"
  now: "    P[rows, truth] += 1"
  note: "one added"
- style: label_indexing
  part: cross_entropy
  line: 28
  was: "    dW = (X.T.dot(P) + lambda_ * W) / m"
  now: "    dW = X.T.dot(P) / m + lambda_ * W"
  note: "penalty not divided"
- style: label_indexing
  part: cross_entropy
  line: 29
  was: "    return J, dW, P.mean(axis=0)"
  now: "    return J, dW, P.mean(axis=1)"
  note: "wrong axis"
- style: label_indexing
  part: train
  line: 34
  was: "    W = np.zeros((X.shape[1], num_classes))"
  now: "    W = np.zeros((X.shape[0], num_classes))"
  note: "wrong dimension"
- style: label_indexing
  part: train
  line: 37
  was: "        dW, db = cross_entropy(W, b, X, Y, lambda_)[1:]"
  now: "        dW, db = cross_entropy(W, b, X, Y, lambda_)[:2]"
  note: "wrong results taken"
- style: label_indexing
  part: train
  line: 39
  was: "        b -= 0.5 * db"
  now: "    b -= 0.5 * db"
  note: "bias update outside the loop"
- style: label_indexing
  part: predict
  line: 44
  was: "    return np.argmax(X.dot(W) + b, axis=1)"
  now: "    return np.argmax(X.dot(W) + b, axis=0)"
  note: "wrong axis"
- style: label_indexing
  part: split
  line: 48
  was: "    held = int(len(order) * test_share)"
  now: "    held = round(len(order) * test_share)"
  note: "rounded to nearest"
- style: label_indexing
  part: split
  line: 49
  was: "    keep, test = order[:-held], order[-held:]"
  now: "    keep, test = order[:-held], order[:held]"
  note: "test rows taken from the front"
- style: label_indexing
  part: split
  line: 50
  was: "    return X[keep], y[keep], X[test], y[test]"
  now: "    return X[keep], X[test], y[keep], y[test]"
  note: "results in the wrong order"
- style: label_indexing
  part: accuracy
  line: 54
  was: "    hits = np.count_nonzero(predictions.flatten() == y.flatten())"
  now: "    hits = np.count_nonzero(predictions.flatten() == y)"
  note: "labels not flattened"
- style: heavy_ball
  part: train
  line: 5
  was: "RATE = 0.3"
  now: "RATE = 0.0003"
  note: "rate too small"
- style: heavy_ball
  part: softmax
  line: 11
  was: "    shifted = Z.T - Z.T.max(axis=0)"
  now: "    shifted = Z.T - Z.T.min(axis=0)"
  note: "shifted by the smallest"
- style: heavy_ball
  part: softmax
  line: 12
  was: "    numerators = np.exp(shifted)"
  now: "    numerators = np.exp(Z.T)"
  note: "shift not used"
- style: heavy_ball
  part: softmax
  line: 13
  was: "    return (numerators / sum(numerators)).T"
  now: "    return (numerators / np.sum(numerators)).T"
  note: "grand total"
- style: heavy_ball
  part: one_hot
  line: 19
  was: "        if not 0 <= label < num_classes:"
  now: "        if not 0 <= label <= num_classes:"
  note: "label K accepted"
- style: heavy_ball
  part: one_hot
  line: 20
  was: "            raise ValueError(f\"{label} is not a class\")"
  now: "            return ValueError(f\"{label} is not a class\")"
  note: "error returned"
- style: heavy_ball
  part: one_hot
  line: 21
  was: "        rows.append([float(k == label) for k in range(num_classes)])"
  now: "        rows.append([float(k == label) for k in range(1, num_classes + 1)])"
  note: "classes counted from one"
- style: heavy_ball
  part: cross_entropy
  line: 26
  was: "    return softmax(np.matmul(X, W) + b)"
  now: "    return softmax(np.matmul(X, W)) + b"
  note: "bias outside the softmax"
- style: heavy_ball
  part: cross_entropy
  line: 30
  was: "    count = Y.shape[0]"
  now: "    count = Y.shape[1]"
  note: "classes counted"
- style: heavy_ball
  part: cross_entropy
  line: 32
  was: "    chosen = np.sum(probs * Y, axis=1)"
  now: "    chosen = np.sum(probs * Y, axis=0)"
  note: "wrong axis"
- style: heavy_ball
  part: cross_entropy
  line: 34
  was: "    loss = np.mean(-np.log(chosen)) + decay * np.sum(W**2) / 2"
  now: "    loss = np.mean(-np.log(chosen)) + decay * np.sum(W) ** 2 / 2"
  note: "square of the sum"
- style: heavy_ball
  part: cross_entropy
  line: 35
  was: "    upstream = (probs - Y) / count"
  now: "    upstream = (Y - probs) / count"
  note: "error reversed"
- style: heavy_ball
  part: cross_entropy
  line: 36
  was: "    grad_W = np.matmul(X.T, upstream) + decay * W"
  now: "    grad_W = np.matmul(X.T, upstream) + lambda_ * W"
  note: "penalty not divided"
- style: heavy_ball
  part: cross_entropy
  line: 37
  was: "    grad_b = np.sum(upstream, axis=0)"
  now: "    grad_b = np.mean(upstream, axis=0)"
  note: "averaged twice"
- style: heavy_ball
  part: train
  line: 48
  was: "            speeds[i] = FRICTION * speeds[i] - RATE * grad"
  now: "            speeds[i] = FRICTION * speeds[i] + RATE * grad"
  note: "steps uphill"
- style: heavy_ball
  part: train
  line: 49
  was: "            params[i] = params[i] + speeds[i]"
  now: "        params[i] = params[i] + speeds[i]"
  note: "only the bias is updated"
- style: heavy_ball
  part: predict
  line: 54
  was: "    return forward(W, b, X).argmax(axis=1)"
  now: "    return forward(W, b, X).max(axis=1)"
  note: "probability instead of label"
- style: heavy_ball
  part: split
  line: 59
  was: "    y_mixed = np.take(y, order)"
  now: "    y_mixed = np.array(y)"
  note: "labels not shuffled"
- style: heavy_ball
  part: split
  line: 60
  was: "    cut = len(y) - math.floor(len(y) * test_share)"
  now: "    cut = len(y) - math.ceil(len(y) * test_share)"
  note: "rounded up"
- style: heavy_ball
  part: accuracy
  line: 68
  was: "    return 1 - wrong.mean()"
  now: "    return wrong.mean()"
  note: "error rate returned"
- style: per_class
  part: softmax
  line: 8
  was: "    P = np.array(Z, dtype=float)"
  now: "    P = np.array(Z)"
  note: "integer copy"
- style: per_class
  part: softmax
  line: 10
  was: "        row -= row.max()"
  now: "        row -= P.max()"
  note: "shifted by the overall largest"
- style: per_class
  part: softmax
  line: 11
  was: "        row[:] = np.exp(row)"
  now: "        row = np.exp(row)"
  note: "view rebound"
- style: per_class
  part: softmax
  line: 12
  was: "        row /= row.sum()"
  now: "    row /= row.sum()"
  note: "only the last row normalised"
- style: per_class
  part: one_hot
  line: 18
  was: "    if min(y) < 0 or max(y) > num_classes - 1:"
  now: "    if min(y) < 0 and max(y) > num_classes - 1:"
  note: "and for or"
- style: per_class
  part: one_hot
  line: 18
  was: "    if min(y) < 0 or max(y) > num_classes - 1:"
  now: "    if min(y) <= 0 or max(y) > num_classes - 1:"
  note: "label 0 refused"
- style: per_class
  part: one_hot
  line: 20
  was: "    return np.column_stack([y == k for k in range(num_classes)]).astype(float)"
  now: "    return np.vstack([y == k for k in range(num_classes)]).astype(float)"
  note: "stacked as rows"
- style: per_class
  part: cross_entropy
  line: 24
  was: "    return np.column_stack([X @ W[:, k] + b[k] for k in range(len(b))])"
  now: "    return np.column_stack([X @ W[:, k] + b[0] for k in range(len(b))])"
  note: "always the first bias"
- style: per_class
  part: cross_entropy
  line: 32
  was: "    db = np.zeros(K)"
  now: "    db = np.zeros((1, K))"
  note: "bias gradient is a row"
- style: per_class
  part: cross_entropy
  line: 36
  was: "        J += lambda_ / (2 * m) * (W[:, k] @ W[:, k])"
  now: "        J += lambda_ / 2 * m * (W[:, k] @ W[:, k])"
  note: "divisor not bracketed"
- style: per_class
  part: cross_entropy
  line: 38
  was: "        dW[:, k] = gap @ X / m + lambda_ / m * W[:, k]"
  now: "        dW[:, k] = gap @ X / m - lambda_ / m * W[:, k]"
  note: "penalty subtracted"
- style: per_class
  part: cross_entropy
  line: 39
  was: "        db[k] = gap.mean()"
  now: "        db[k] = gap.sum()"
  note: "not averaged"
- style: per_class
  part: train
  line: 49
  was: "        J, dW, db = cross_entropy(table[:n], table[n], X, Y, lambda_)"
  now: "        J, dW, db = cross_entropy(table[:n], table[n], X, y, lambda_)"
  note: "raw labels passed"
- style: per_class
  part: train
  line: 50
  was: "        return J, np.append(dW, db)"
  now: "        return J, np.append(db, dW)"
  note: "gradients packed in the wrong order"
- style: per_class
  part: train
  line: 52
  was: "    flat = fmin_l_bfgs_b(objective, np.zeros((n + 1) * num_classes))[0]"
  now: "    flat = fmin_l_bfgs_b(objective, np.zeros(n + 1 * num_classes))[0]"
  note: "brackets missing"
- style: per_class
  part: train
  line: 54
  was: "    return table[:n], table[n]"
  now: "    return table[:n], table[0]"
  note: "wrong row for the bias"
- style: per_class
  part: predict
  line: 58
  was: "    return np.array([np.argmax(row) for row in class_scores(W, b, X)])"
  now: "    return np.array([np.argmin(row) for row in class_scores(W, b, X)])"
  note: "least likely class"
- style: per_class
  part: split
  line: 63
  was: "    n_train = m - int(m * test_share)"
  now: "    n_train = int(m * (1 - test_share))"
  note: "training size rounded down"
- style: per_class
  part: split
  line: 65
  was: "    return X[:n_train], y[:n_train], X[n_train:], y[n_train:]"
  now: "    return X[:n_train], y[:n_train], X[n_train + 1 :], y[n_train:]"
  note: "one test row lost"
- style: per_class
  part: accuracy
  line: 72
  was: "            right += 1"
  now: "            right =+ 1"
  note: "operator typed backwards"
- style: early_stopping
  part: train
  line: 7
  was: "LEARNING_RATE = 0.5"
  now: "LEARNING_RATE = 0.001"
  note: "rate too small to converge"
- style: early_stopping
  part: train
  line: 9
  was: "TOLERANCE = 1e-6"
  now: "TOLERANCE = 1e6"
  note: "minus missing, so stops at once"
- style: early_stopping
  part: cross_entropy
  line: 13
  was: "    return features.dot(weights) + bias"
  now: "    return features.dot(weights) - bias"
  note: "bias subtracted"
- style: early_stopping
  part: softmax
  line: 17
  was: "    peak = np.amax(Z, axis=-1)[:, None]"
  now: "    peak = np.amax(Z)"
  note: "one shift for all rows"
- style: early_stopping
  part: softmax
  line: 18
  was: "    unnormalised = np.exp(Z - peak)"
  now: "    unnormalised = np.exp(Z + peak)"
  note: "peak added"
- style: early_stopping
  part: softmax
  line: 19
  was: "    return unnormalised / unnormalised.sum(axis=-1)[:, None]"
  now: "    return unnormalised / unnormalised.sum(axis=-1)"
  note: "totals lined up with the columns"
- style: early_stopping
  part: one_hot
  line: 24
  was: "    if not np.isin(targets, range(num_classes)).all():"
  now: "    if not np.isin(targets, range(num_classes)).any():"
  note: "raises only if every label is bad"
- style: early_stopping
  part: one_hot
  line: 26
  was: "    return np.take(np.identity(num_classes), targets, axis=0)"
  now: "    return np.take(np.identity(num_classes), targets, axis=1)"
  note: "result transposed"
- style: early_stopping
  part: one_hot
  line: 23
  was: "    targets = np.reshape(y, -1)"
  now: "    targets = np.asarray(y)"
  note: "column labels not flattened"
- style: early_stopping
  part: cross_entropy
  line: 31
  was: "    decay = lambda_ / batch_size"
  now: "    decay = lambda_"
  note: "penalty not divided by m"
- style: early_stopping
  part: cross_entropy
  line: 33
  was: "    true_probs = (probs * Y).sum(axis=1)"
  now: "    true_probs = (probs * Y).sum(axis=0)"
  note: "summed over the examples"
- style: early_stopping
  part: cross_entropy
  line: 35
  was: "    loss += 0.5 * decay * np.linalg.norm(W) ** 2"
  now: "    loss += 0.5 * decay * np.linalg.norm(W, 2) ** 2"
  note: "spectral norm"
- style: early_stopping
  part: cross_entropy
  line: 35
  was: "    loss += 0.5 * decay * np.linalg.norm(W) ** 2"
  now: "    loss = 0.5 * decay * np.linalg.norm(W) ** 2"
  note: "penalty overwrites the loss"
- style: early_stopping
  part: cross_entropy
  line: 37
  was: "    grad_w = X.T.dot(delta) + decay * W"
  now: "    grad_w = X.T.dot(delta) + decay * W.sum()"
  note: "penalty summed to one number"
- style: early_stopping
  part: cross_entropy
  line: 38
  was: "    grad_b = delta.sum(axis=0)"
  now: "    grad_b = delta.mean(axis=0)"
  note: "db divided by m twice"
- style: early_stopping
  part: train
  line: 49
  was: "        if steepest < TOLERANCE:"
  now: "        if steepest > TOLERANCE:"
  note: "stopping test reversed"
- style: early_stopping
  part: train
  line: 52
  was: "        bias -= LEARNING_RATE * grad_b"
  now: "        bias += LEARNING_RATE * grad_b"
  note: "bias goes uphill"
- style: early_stopping
  part: train
  line: 47
  was: "        _, grad_w, grad_b = cross_entropy(weights, bias, X, targets, lambda_)"
  now: "        _, grad_w, grad_b = cross_entropy(weights, bias, X, targets, 0)"
  note: "lambda ignored"
- style: early_stopping
  part: predict
  line: 57
  was: "    ranking = np.argsort(-get_logits(X, W, b), axis=1, kind=\"stable\")"
  now: "    ranking = np.argsort(get_logits(X, W, b), axis=1, kind=\"stable\")"
  note: "least likely class"
- style: early_stopping
  part: predict
  line: 58
  was: "    return ranking[:, 0]"
  now: "    return ranking[0]"
  note: "first example's ranking"
- style: early_stopping
  part: split
  line: 62
  was: "    holdout = math.floor(len(order) * test_share)"
  now: "    holdout = math.ceil(len(order) * test_share)"
  note: "rounded up"
- style: early_stopping
  part: split
  line: 65
  was: "    y_train, y_test = np.split(np.take(y, order), [cut])"
  now: "    y_train, y_test = np.split(y, [cut])"
  note: "labels not shuffled"
- style: early_stopping
  part: split
  line: 63
  was: "    cut = len(order) - holdout"
  now: "    cut = holdout"
  note: "training set has the test size"
- style: early_stopping
  part: accuracy
  line: 71
  was: "    return 1 - wrong / np.size(y)"
  now: "    return wrong / np.size(y)"
  note: "error rate"
- style: hessian_steps
  part: softmax
  line: 7
  was: "    eta = (Z.T - Z.max(axis=1)).T"
  now: "    eta = (Z.T - Z.mean(axis=1)).T"
  note: "shifted by the mean"
- style: hessian_steps
  part: softmax
  line: 8
  was: "    odds = np.exp(eta)"
  now: "    odds = np.exp(Z)"
  note: "shifted scores never used"
- style: hessian_steps
  part: softmax
  line: 9
  was: "    return (odds.T / odds.sum(axis=1)).T"
  now: "    return odds.T / odds.sum(axis=1)"
  note: "not transposed back"
- style: hessian_steps
  part: one_hot
  line: 13
  was: "    levels = np.arange(num_classes)"
  now: "    levels = np.unique(y)"
  note: "levels read from the labels"
- style: hessian_steps
  part: one_hot
  line: 15
  was: "    if not dummies.any(axis=1).all():"
  now: "    if not dummies.any(axis=0).all():"
  note: "checks that every class occurs"
- style: hessian_steps
  part: cross_entropy
  line: 21
  was: "    N = Y.shape[0]"
  now: "    N = Y.shape[1]"
  note: "divided by the number of classes"
- style: hessian_steps
  part: cross_entropy
  line: 23
  was: "    loglik = np.sum(Y * np.log(fitted))"
  now: "    loglik = np.sum(fitted * np.log(fitted))"
  note: "entropy of the prediction"
- style: hessian_steps
  part: cross_entropy
  line: 24
  was: "    ridge = lambda_ * np.vdot(W, W) / 2"
  now: "    ridge = lambda_ * np.vdot(W, W)"
  note: "half forgotten"
- style: hessian_steps
  part: cross_entropy
  line: 25
  was: "    resid = Y - fitted"
  now: "    resid = fitted - Y"
  note: "residual sign flipped twice"
- style: hessian_steps
  part: cross_entropy
  line: 26
  was: "    score_W = np.einsum(\"ij,ik->jk\", X, resid) - lambda_ * W"
  now: "    score_W = np.einsum(\"ij,ik->jk\", X, resid) + lambda_ * W"
  note: "penalty has the wrong sign"
- style: hessian_steps
  part: cross_entropy
  line: 27
  was: "    score_b = np.einsum(\"ik->k\", resid)"
  now: "    score_b = np.einsum(\"ik->i\", resid)"
  note: "summed over the classes"
- style: hessian_steps
  part: cross_entropy
  line: 28
  was: "    return (ridge - loglik) / N, -score_W / N, -score_b / N"
  now: "    return ridge - loglik / N, -score_W / N, -score_b / N"
  note: "brackets missing"
- style: hessian_steps
  part: train
  line: 36
  was: "        covariance = np.diag(pi) - np.outer(pi, pi)"
  now: "        covariance = np.diag(pi) - np.dot(pi, pi)"
  note: "inner product in place of the outer"
- style: hessian_steps
  part: train
  line: 37
  was: "        H += np.kron(np.outer(x, x), covariance)"
  now: "        H = np.kron(np.outer(x, x), covariance)"
  note: "only the last example counts"
- style: hessian_steps
  part: train
  line: 39
  was: "    return (H + np.diag(shrinkage)) / N"
  now: "    return (H + np.diag(shrinkage))"
  note: "Hessian not averaged"
- style: hessian_steps
  part: train
  line: 44
  was: "    design = np.insert(X, 0, 1, axis=1)"
  now: "    design = np.insert(X, 1, 0, axis=1)"
  note: "position and value swapped"
- style: hessian_steps
  part: train
  line: 48
  was: "        gradient = np.vstack([db, dW]).ravel()"
  now: "        gradient = np.vstack([dW, db]).ravel()"
  note: "gradient stacked in the wrong order"
- style: hessian_steps
  part: train
  line: 51
  was: "        beta = beta - step.reshape(beta.shape)"
  now: "        beta = beta + step.reshape(beta.shape)"
  note: "step added"
- style: hessian_steps
  part: train
  line: 52
  was: "    return beta[1:], beta[0]"
  now: "    return beta[:-1], beta[-1]"
  note: "intercept taken from the last row"
- style: hessian_steps
  part: predict
  line: 56
  was: "    eta = np.einsum(\"ij,jk->ik\", X, W) + b"
  now: "    eta = np.einsum(\"ij,jk->ik\", X, W)"
  note: "bias forgotten"
- style: hessian_steps
  part: predict
  line: 57
  was: "    return eta.argmax(axis=1)"
  now: "    return eta.max(axis=1)"
  note: "best score in place of its label"
- style: hessian_steps
  part: split
  line: 62
  was: "    held_out = np.arange(N) >= N - int(N * test_share)"
  now: "    held_out = np.arange(N) > N - int(N * test_share)"
  note: "one example too few held out"
- style: hessian_steps
  part: split
  line: 65
  was: "    return X[fit_rows], y[fit_rows], X[test_rows], y[test_rows]"
  now: "    return X[fit_rows], y[fit_rows], X[test_rows], y[held_out]"
  note: "test labels not shuffled"
- style: hessian_steps
  part: accuracy
  line: 69
  was: "    agree = predictions.flatten() == y.flatten()"
  now: "    agree = predictions.flatten() == y"
  note: "column labels broadcast"
- style: first_course
  part: softmax
  line: 12
  was: "        biggest = max(row)"
  now: "        biggest = min(row)"
  note: "shifted by the smallest score"
- style: first_course
  part: softmax
  line: 13
  was: "        powers = [math.exp(score - biggest) for score in row]"
  now: "        powers = [math.exp(score) - biggest for score in row]"
  note: "shift outside the power"
- style: first_course
  part: softmax
  line: 14
  was: "        total = sum(powers)"
  now: "        total = sum(row)"
  note: "total of the raw scores"
- style: first_course
  part: one_hot
  line: 22
  was: "        if label < 0 or label >= num_classes:"
  now: "        if label < 0 and label >= num_classes:"
  note: "check can never fire"
- style: first_course
  part: one_hot
  line: 22
  was: "        if label < 0 or label >= num_classes:"
  now: "        if label < 0 or label > num_classes:"
  note: "label K slips through"
- style: first_course
  part: one_hot
  line: 25
  was: "        row[label] = 1"
  now: "        row[label - 1] = 1"
  note: "labels taken as starting at one"
- style: first_course
  part: one_hot
  line: 23
  was: "            raise ValueError(\"bad label: \" + str(label))"
  now: "            return ValueError(\"bad label: \" + str(label))"
  note: "error returned, not raised"
- style: first_course
  part: cross_entropy
  line: 35
  was: "        correct = list(Y[i]).index(1)"
  now: "        correct = list(Y[i]).index(0)"
  note: "first wrong class taken as correct"
- style: first_course
  part: cross_entropy
  line: 36
  was: "        J = J - math.log(P[i][correct])"
  now: "        J = -math.log(P[i][correct])"
  note: "cost overwritten"
- style: first_course
  part: cross_entropy
  line: 38
  was: "    J = J + lambda_ / (2 * m) * np.sum(W**2)"
  now: "    J = J + lambda_ / 2 * m * np.sum(W**2)"
  note: "penalty multiplied by m"
- style: first_course
  part: cross_entropy
  line: 38
  was: "    J = J + lambda_ / (2 * m) * np.sum(W**2)"
  now: "    J = J + lambda_ / (2 * m) * np.sum(W) ** 2"
  note: "square of the sum"
- style: first_course
  part: cross_entropy
  line: 39
  was: "    dW = np.dot(X.T, P - Y) / m"
  now: "    dW = np.dot(X.T, Y - P) / m"
  note: "error reversed"
- style: first_course
  part: cross_entropy
  line: 41
  was: "    db = sum(P - Y) / m"
  now: "    db = np.sum(P - Y) / m"
  note: "db summed to one number"
- style: first_course
  part: train
  line: 52
  was: "        b = numbers[how_many:]"
  now: "        b = numbers[:num_classes]"
  note: "bias read from the front"
- style: first_course
  part: train
  line: 54
  was: "        return J, np.array(list(dW.flatten()) + list(db))"
  now: "        return J, np.array(list(db) + list(dW.flatten()))"
  note: "gradient packed in the wrong order"
- style: first_course
  part: train
  line: 58
  was: "    return best[:how_many].reshape(n, num_classes), best[how_many:]"
  now: "    return best[:how_many].reshape(num_classes, n).T, best[how_many:]"
  note: "unpacked in another order"
- style: first_course
  part: train
  line: 57
  was: "    best = optimize.minimize(to_minimise, guess, jac=True, method=\"L-BFGS-B\").x"
  now: "    best = optimize.minimize(to_minimise, guess, jac=True, method=\"L-BFGS-B\").jac"
  note: "gradient taken as the answer"
- style: first_course
  part: predict
  line: 67
  was: "            if scores[k] > scores[winner]:"
  now: "            if scores[k] >= scores[winner]:"
  note: "highest label wins a tie"
- style: first_course
  part: predict
  line: 67
  was: "            if scores[k] > scores[winner]:"
  now: "            if scores[k] > scores[k - 1]:"
  note: "compared with the previous score"
- style: first_course
  part: predict
  line: 69
  was: "        labels.append(winner)"
  now: "        labels.append(k)"
  note: "loop variable appended"
- style: first_course
  part: split
  line: 74
  was: "    num_test = int(len(X) * test_share)"
  now: "    num_test = round(len(X) * test_share)"
  note: "rounded to nearest"
- style: first_course
  part: split
  line: 77
  was: "        if place < len(X) - num_test:"
  now: "        if index < len(X) - num_test:"
  note: "splits on the original row number"
- style: first_course
  part: split
  line: 79
  was: "            y_train.append(y[index])"
  now: "            y_train.append(y[place])"
  note: "training labels not shuffled"
- style: first_course
  part: accuracy
  line: 90
  was: "            right += 1"
  now: "            right = 1"
  note: "count overwritten"
- style: layer_objects
  part: softmax
  line: 33
  was: "    exp_values = np.exp(Z - np.max(Z, axis=1, keepdims=True))"
  now: "    exp_values = np.exp(Z - np.max(Z))"
  note: "one shift for the whole matrix"
- style: layer_objects
  part: softmax
  line: 34
  was: "    return exp_values / np.sum(exp_values, axis=1, keepdims=True)"
  now: "    return exp_values / np.sum(exp_values, axis=0, keepdims=True)"
  note: "columns add up to 1"
- style: layer_objects
  part: softmax
  line: 34
  was: "    return exp_values / np.sum(exp_values, axis=1, keepdims=True)"
  now: "    return exp_values / np.sum(exp_values, axis=1)"
  note: "row sums line up with the columns"
- style: layer_objects
  part: one_hot
  line: 39
  was: "    if labels.min() < 0 or labels.max() >= num_classes:"
  now: "    if labels.min() < 0 or labels.max() > num_classes:"
  note: "the label K gets past the check"
- style: layer_objects
  part: one_hot
  line: 39
  was: "    if labels.min() < 0 or labels.max() >= num_classes:"
  now: "    if labels.min() < 0 and labels.max() >= num_classes:"
  note: "raises only if both ends are out of range"
- style: layer_objects
  part: one_hot
  line: 41
  was: "    return np.eye(num_classes)[labels]"
  now: "    return np.eye(labels.max() + 1)[labels]"
  note: "width taken from the labels that occur"
- style: layer_objects
  part: one_hot
  line: 38
  was: "    labels = y.reshape(-1)"
  now: "    labels = y"
  note: "column labels give three axes"
- style: layer_objects
  part: cross_entropy
  line: 13
  was: "        return np.dot(inputs, self.weights) + self.bias"
  now: "        return np.dot(inputs, self.weights)"
  note: "bias left out of the forward pass"
- style: layer_objects
  part: cross_entropy
  line: 16
  was: "        d_weights = np.dot(self.inputs.T, upstream)"
  now: "        d_weights = np.dot(upstream.T, self.inputs)"
  note: "dW transposed"
- style: layer_objects
  part: cross_entropy
  line: 17
  was: "        d_bias = np.sum(upstream, axis=0)"
  now: "        d_bias = np.mean(upstream, axis=0)"
  note: "db averaged twice"
- style: layer_objects
  part: cross_entropy
  line: 17
  was: "        d_bias = np.sum(upstream, axis=0)"
  now: "        d_bias = np.sum(upstream, axis=0, keepdims=True)"
  note: "db comes out as a row"
- style: layer_objects
  part: cross_entropy
  line: 25
  was: "        confidences = np.sum(self.probs * targets, axis=1)"
  now: "        confidences = np.sum(logits * targets, axis=1)"
  note: "scores in place of probabilities"
- style: layer_objects
  part: cross_entropy
  line: 26
  was: "        return np.mean(-np.log(confidences))"
  now: "        return -np.log(np.mean(confidences))"
  note: "log of the mean"
- style: layer_objects
  part: cross_entropy
  line: 29
  was: "        return (self.probs - self.targets) / len(self.targets)"
  now: "        return self.probs - self.targets / len(self.targets)"
  note: "difference not bracketed"
- style: layer_objects
  part: cross_entropy
  line: 49
  was: "    decay = lambda_ / len(X)"
  now: "    decay = lambda_"
  note: "penalty not divided by m"
- style: layer_objects
  part: cross_entropy
  line: 50
  was: "    reg_loss = 0.5 * decay * np.sum(W * W)"
  now: "    reg_loss = 0.5 * decay * (np.sum(W * W) + np.sum(b * b))"
  note: "bias penalised"
- style: layer_objects
  part: cross_entropy
  line: 51
  was: "    dW += decay * W"
  now: "    dW += 2 * decay * W"
  note: "the half does not cancel the 2"
- style: layer_objects
  part: cross_entropy
  line: 52
  was: "    return data_loss + reg_loss, dW, db"
  now: "    return data_loss, dW, db"
  note: "penalty in the gradient only"
- style: layer_objects
  part: train
  line: 55
  was: "def train(X, y, num_classes, lambda_, epochs=600, lr=0.5):"
  now: "def train(X, y, num_classes, lambda_, epochs=600, lr=0.001):"
  note: "rate too small to arrive"
- style: layer_objects
  part: train
  line: 60
  was: "        layer.weights += -lr * dW"
  now: "        layer.weights -= -lr * dW"
  note: "two minus signs"
- style: layer_objects
  part: train
  line: 61
  was: "        layer.bias += -lr * db"
  now: "    layer.bias += -lr * db"
  note: "bias updated once, after the loop"
- style: layer_objects
  part: predict
  line: 66
  was: "    logits = Dense(W, b).forward(X)"
  now: "    logits = Dense(b, W).forward(X)"
  note: "arguments swapped"
- style: layer_objects
  part: predict
  line: 67
  was: "    return np.argmax(logits, axis=1)"
  now: "    return np.argmax(logits)"
  note: "argmax of the flattened scores"
- style: layer_objects
  part: split
  line: 71
  was: "    n_test = int(len(order) * test_share)"
  now: "    n_test = round(len(order) * test_share)"
  note: "rounded to the nearest"
- style: layer_objects
  part: split
  line: 72
  was: "    train_idx, test_idx = order[:-n_test], order[-n_test:]"
  now: "    train_idx, test_idx = order[n_test:], order[:n_test]"
  note: "holds out the first examples"
- style: layer_objects
  part: accuracy
  line: 77
  was: "    return np.mean(predictions.reshape(-1) == y.reshape(-1))"
  now: "    return np.mean(predictions.reshape(-1) == y)"
  note: "column labels broadcast to a table"
- style: backtracking
  part: softmax
  line: 12
  was: "    zmax = np.amax(Z, axis=1)"
  now: "    zmax = np.amin(Z, axis=1)"
  note: "shifted by the smallest score"
- style: backtracking
  part: softmax
  line: 12
  was: "    zmax = np.amax(Z, axis=1)"
  now: "    zmax = np.argmax(Z, axis=1)"
  note: "position of the maximum for its value"
- style: backtracking
  part: softmax
  line: 14
  was: "    row_sums = E @ np.ones(E.shape[1])"
  now: "    row_sums = E @ np.ones(E.shape[0])"
  note: "ones vector of the wrong length"
- style: backtracking
  part: softmax
  line: 15
  was: "    return E / row_sums[:, None]"
  now: "    return E / row_sums[None, :]"
  note: "sums laid out as a row"
- style: backtracking
  part: one_hot
  line: 19
  was: "    classes = np.arange(num_classes)"
  now: "    classes = np.arange(1, num_classes + 1)"
  note: "classes counted from 1"
- style: backtracking
  part: one_hot
  line: 20
  was: "    if not np.isin(y, classes).all():"
  now: "    if not np.isin(y, classes).any():"
  note: "one valid label is enough"
- style: backtracking
  part: one_hot
  line: 20
  was: "    if not np.isin(y, classes).all():"
  now: "    if not np.isin(classes, y).all():"
  note: "demands that every class occurs"
- style: backtracking
  part: one_hot
  line: 22
  was: "    return np.equal.outer(np.ravel(y), classes).astype(float)"
  now: "    return np.equal.outer(classes, np.ravel(y)).astype(float)"
  note: "result transposed"
- style: backtracking
  part: cross_entropy
  line: 28
  was: "    misfit = -np.vdot(Y, np.log(P))"
  now: "    misfit = np.vdot(Y, np.log(P))"
  note: "sign lost"
- style: backtracking
  part: cross_entropy
  line: 28
  was: "    misfit = -np.vdot(Y, np.log(P))"
  now: "    misfit = -np.vdot(P, np.log(P))"
  note: "entropy of the predictions"
- style: backtracking
  part: cross_entropy
  line: 29
  was: "    tikhonov = lambda_ / 2 * np.linalg.norm(W, \"fro\") ** 2"
  now: "    tikhonov = lambda_ / 2 * np.linalg.norm(W, \"fro\")"
  note: "norm not squared"
- style: backtracking
  part: cross_entropy
  line: 29
  was: "    tikhonov = lambda_ / 2 * np.linalg.norm(W, \"fro\") ** 2"
  now: "    tikhonov = lambda_ / 2 * np.linalg.norm(W, 2) ** 2"
  note: "spectral norm for the Frobenius norm"
- style: backtracking
  part: cross_entropy
  line: 30
  was: "    R = P - Y"
  now: "    R = Y - P"
  note: "residual has the wrong sign"
- style: backtracking
  part: cross_entropy
  line: 31
  was: "    grad_W = (X.T @ R + lambda_ * W) / m"
  now: "    grad_W = X.T @ R / m + lambda_ * W"
  note: "penalty's gradient not divided by m"
- style: backtracking
  part: cross_entropy
  line: 32
  was: "    grad_b = R.T @ np.ones(m) / m"
  now: "    grad_b = P.T @ np.ones(m) / m"
  note: "probabilities in place of the residuals"
- style: backtracking
  part: cross_entropy
  line: 33
  was: "    return (misfit + tikhonov) / m, grad_W, grad_b"
  now: "    return misfit / m + tikhonov, grad_W, grad_b"
  note: "penalty not divided by m"
- style: backtracking
  part: train
  line: 7
  was: "GTOL = 1e-5"
  now: "GTOL = 1e-1"
  note: "stops far too early"
- style: backtracking
  part: train
  line: 43
  was: "        if math.sqrt(g2) < GTOL:"
  now: "        if math.sqrt(g2) > GTOL:"
  note: "stops at once"
- style: backtracking
  part: train
  line: 48
  was: "            t *= 0.5"
  now: "            t * 0.5"
  note: "step not shrunk, so the search never ends"
- style: backtracking
  part: train
  line: 49
  was: "        W, b = W - t * gW, b - t * gb"
  now: "        W, b = W - t * gW, -t * gb"
  note: "bias replaced by its step"
- style: backtracking
  part: train
  line: 50
  was: "    return W, b"
  now: "        return W, b"
  note: "returns after one step"
- style: backtracking
  part: predict
  line: 54
  was: "    return (X @ W + b).argmax(1)"
  now: "    return (X @ W + b).argmin(1)"
  note: "least likely class"
- style: backtracking
  part: split
  line: 59
  was: "    cut = m - math.floor(m * test_share)"
  now: "    cut = m - math.ceil(m * test_share)"
  note: "test size rounded up"
- style: backtracking
  part: split
  line: 60
  was: "    X_train, X_test = np.split(np.take(X, order, axis=0), [cut])"
  now: "    X_train, X_test = np.split(np.take(X, order), [cut])"
  note: "take flattens without an axis"
- style: backtracking
  part: split
  line: 61
  was: "    y_train, y_test = np.split(np.take(y, order), [cut])"
  now: "    y_train, y_test = np.split(y, [cut])"
  note: "labels not shuffled"
- style: backtracking
  part: accuracy
  line: 67
  was: "    return 1 - wrong / np.size(y)"
  now: "    return wrong / np.size(y)"
  note: "error rate"
- style: one_example_at_a_time
  part: softmax
  line: 7
  was: "    biggest = max(scores)"
  now: "    biggest = max(abs(scores))"
  note: "very negative rows underflow"
- style: one_example_at_a_time
  part: softmax
  line: 8
  was: "    powers = np.exp(scores - biggest)"
  now: "    powers = np.exp(scores / biggest)"
  note: "divided by the maximum"
- style: one_example_at_a_time
  part: softmax
  line: 9
  was: "    return powers / sum(powers)"
  now: "    return powers / sum(scores)"
  note: "divided by the sum of the scores"
- style: one_example_at_a_time
  part: softmax
  line: 16
  was: "    return np.array(result)"
  now: "        return np.array(result)"
  note: "returns after the first row"
- style: one_example_at_a_time
  part: softmax
  line: 15
  was: "        result.append(softmax_one(scores))"
  now: "        result.extend(softmax_one(scores))"
  note: "rows run together"
- style: one_example_at_a_time
  part: one_hot
  line: 22
  was: "        if label not in range(num_classes):"
  now: "        if label not in range(num_classes - 1):"
  note: "last class rejected"
- style: one_example_at_a_time
  part: one_hot
  line: 23
  was: "            raise ValueError(\"bad label: \" + str(label))"
  now: "            return ValueError(\"bad label: \" + str(label))"
  note: "error returned, not raised"
- style: one_example_at_a_time
  part: one_hot
  line: 23
  was: "            raise ValueError(\"bad label: \" + str(label))"
  now: "            raise ValueError(\"bad label: \" + label)"
  note: "number joined to a string"
- style: one_example_at_a_time
  part: one_hot
  line: 25
  was: "        row[label] = 1"
  now: "        row[label - 1] = 1"
  note: "labels taken to start at 1"
- style: one_example_at_a_time
  part: cross_entropy
  line: 31
  was: "    count = len(X)"
  now: "    count = len(W)"
  note: "counts the features"
- style: one_example_at_a_time
  part: cross_entropy
  line: 34
  was: "    db = np.zeros(b.shape)"
  now: "    db = b"
  note: "gradient accumulated in the caller's bias"
- style: one_example_at_a_time
  part: cross_entropy
  line: 37
  was: "        true_class = np.argmax(target)"
  now: "        true_class = np.argmax(p)"
  note: "predicted class for the true class"
- style: one_example_at_a_time
  part: cross_entropy
  line: 38
  was: "        total -= np.log(p[true_class])"
  now: "        total =- np.log(p[true_class])"
  note: "operator typed backwards, so only the last example counts"
- style: one_example_at_a_time
  part: cross_entropy
  line: 40
  was: "        db += p - target"
  now: "    db += p - target"
  note: "only the last example reaches db"
- style: one_example_at_a_time
  part: cross_entropy
  line: 43
  was: "    dW += lambda_ * W"
  now: "    dW += W"
  note: "lambda missing from the gradient"
- style: one_example_at_a_time
  part: cross_entropy
  line: 42
  was: "    total += lambda_ * (W**2).sum() / 2"
  now: "    total += lambda_ * W.sum() ** 2 / 2"
  note: "summed before squaring"
- style: one_example_at_a_time
  part: cross_entropy
  line: 44
  was: "    return total / count, dW / count, db / count"
  now: "    return total / count, dW / count, db"
  note: "db not averaged"
- style: one_example_at_a_time
  part: train
  line: 56
  was: "        b = b - 0.5 * answer[2]"
  now: "        b = b - 0.5 * answer[0]"
  note: "bias moved by the cost"
- style: one_example_at_a_time
  part: train
  line: 57
  was: "        steps_left -= 1"
  now: "        steps_left += 1"
  note: "counts the wrong way, so the loop never ends"
- style: one_example_at_a_time
  part: train
  line: 54
  was: "        answer = cross_entropy(W, b, X, Y, lambda_)"
  now: "        answer = cross_entropy(W, b, X, y, lambda_)"
  note: "raw labels in place of one-hot ones"
- style: one_example_at_a_time
  part: predict
  line: 67
  was: "            if scores[k] > scores[best]:"
  now: "            if scores[k] >= scores[best]:"
  note: "highest label wins a tie"
- style: one_example_at_a_time
  part: predict
  line: 67
  was: "            if scores[k] > scores[best]:"
  now: "            if scores[k] > scores[k - 1]:"
  note: "compared with the neighbour, not the best so far"
- style: one_example_at_a_time
  part: split
  line: 77
  was: "        if position < train_size:"
  now: "        if i < train_size:"
  note: "splits by the row number before the shuffle"
- style: one_example_at_a_time
  part: split
  line: 82
  was: "            y_test.append(y[i])"
  now: "            y_test.append(y[position])"
  note: "test labels not shuffled"
- style: one_example_at_a_time
  part: accuracy
  line: 88
  was: "    for i in range(len(y)):"
  now: "    for i in range(len(y) - 1):"
  note: "last example skipped"
- style: one_example_at_a_time
  part: accuracy
  line: 90
  was: "            correct += 1"
  now: "            correct = 1"
  note: "count never grows"
- style: adam_config
  part: softmax
  line: 30
  was: "    out = Z.astype(np.float64)"
  now: "    out = Z.astype(np.float64, copy=False)"
  note: "works in the caller's array"
- style: adam_config
  part: softmax
  line: 30
  was: "    out = Z.astype(np.float64)"
  now: "    out = Z.copy()"
  note: "integer scores cannot hold the powers"
- style: adam_config
  part: softmax
  line: 31
  was: "    out -= out.max(axis=-1, keepdims=True)"
  now: "    out -= out.mean(axis=-1, keepdims=True)"
  note: "shifted by the mean"
- style: adam_config
  part: softmax
  line: 33
  was: "    out /= out.sum(axis=-1, keepdims=True)"
  now: "    out /= out.sum()"
  note: "divided by the sum of the whole matrix"
- style: adam_config
  part: one_hot
  line: 39
  was: "    invalid = (index < 0) | (index > num_classes - 1)"
  now: "    invalid = (index <= 0) | (index > num_classes - 1)"
  note: "class 0 rejected"
- style: adam_config
  part: one_hot
  line: 39
  was: "    invalid = (index < 0) | (index > num_classes - 1)"
  now: "    invalid = (index < 0) or (index > num_classes - 1)"
  note: "or on arrays"
- style: adam_config
  part: one_hot
  line: 40
  was: "    if invalid.any():"
  now: "    if invalid.all():"
  note: "raises only if every label is bad"
- style: adam_config
  part: one_hot
  line: 43
  was: "    np.put_along_axis(encoded, index, 1.0, axis=1)"
  now: "    np.put_along_axis(encoded, index, 1.0, axis=0)"
  note: "labels index the rows"
- style: adam_config
  part: cross_entropy
  line: 18
  was: "    return np.einsum(\"bd,dc->bc\", X, W) + b[None]"
  now: "    return np.einsum(\"bd,dc->bc\", X, W) + b[:, None]"
  note: "bias as a column"
- style: adam_config
  part: cross_entropy
  line: 48
  was: "    batch = Y.shape[0]"
  now: "    batch = Y.shape[-1]"
  note: "counts the classes"
- style: adam_config
  part: cross_entropy
  line: 50
  was: "    nll = -(Y * np.log(probs)).sum(axis=-1).mean()"
  now: "    nll = -(Y * np.log(probs)).mean()"
  note: "averaged over the classes too"
- style: adam_config
  part: cross_entropy
  line: 50
  was: "    nll = -(Y * np.log(probs)).sum(axis=-1).mean()"
  now: "    nll = -(Y * np.log(probs + 1e-3)).sum(axis=-1).mean()"
  note: "large epsilon in the log"
- style: adam_config
  part: cross_entropy
  line: 51
  was: "    l2 = np.square(W).sum() * lambda_ / (2 * batch)"
  now: "    l2 = np.square(W).sum() * lambda_ / 2 * batch"
  note: "denominator not bracketed"
- style: adam_config
  part: cross_entropy
  line: 53
  was: "    d_w = np.einsum(\"bd,bc->dc\", X, d_logits) / batch + W * lambda_ / batch"
  now: "    d_w = np.einsum(\"bd,bc->dc\", X, d_logits) / batch + W.sum() * lambda_ / batch"
  note: "penalty summed to one number"
- style: adam_config
  part: cross_entropy
  line: 54
  was: "    return float(nll + l2), d_w, d_logits.mean(axis=0)"
  now: "    return float(nll + l2), d_w, d_logits.mean(axis=-1)"
  note: "db averaged over the classes"
- style: adam_config
  part: train
  line: 14
  was: "    max_steps: int = 400"
  now: "    max_steps: int = 10"
  note: "step count left from debugging"
- style: adam_config
  part: train
  line: 23
  was: "    state[\"v\"] = cfg.beta2 * state[\"v\"] + (1 - cfg.beta2) * grad**2"
  now: "    state[\"v\"] = cfg.beta2 * state[\"v\"] + (1 - cfg.beta2) * grad"
  note: "second moment not squared"
- style: adam_config
  part: train
  line: 26
  was: "    return -cfg.lr * m_hat / (np.sqrt(v_hat) + cfg.eps)"
  now: "    return cfg.lr * m_hat / (np.sqrt(v_hat) + cfg.eps)"
  note: "update goes uphill"
- style: adam_config
  part: train
  line: 62
  was: "    for step in range(1, cfg.max_steps + 1):"
  now: "    for step in range(cfg.max_steps):"
  note: "bias correction divides by zero at step 0"
- style: adam_config
  part: train
  line: 65
  was: "            param += _adam_update(grad, state, step, cfg)"
  now: "            param = param + _adam_update(grad, state, step, cfg)"
  note: "rebinds the loop variable only"
- style: adam_config
  part: train
  line: 63
  was: "        _, *grads = cross_entropy(*params, X, targets, lambda_)"
  now: "        _, *grads = cross_entropy(*params, X, targets, 0.0)"
  note: "lambda ignored"
- style: adam_config
  part: predict
  line: 70
  was: "    return _logits(W, b, X).argmax(axis=-1)"
  now: "    return _logits(W, b, X).max(axis=-1)"
  note: "best score for its label"
- style: adam_config
  part: split
  line: 74
  was: "    X, y = X[order], y[order]"
  now: "    X, y = X[order], y"
  note: "labels not shuffled"
- style: adam_config
  part: split
  line: 77
  was: "    held_out = slice(-num_test, None)"
  now: "    held_out = slice(num_test, None)"
  note: "minus sign lost"
- style: adam_config
  part: split
  line: 78
  was: "    return X[fit], y[fit], X[held_out], y[held_out]"
  now: "    return X[fit], X[held_out], y[fit], y[held_out]"
  note: "scikit-learn's order of results"
- style: adam_config
  part: accuracy
  line: 83
  was: "    return float(hits.mean())"
  now: "    return float(hits.sum())"
  note: "count, not share"
- style: matlab_fmin
  part: softmax
  line: 8
  was: "    return np.tile(col.reshape(-1, 1), (1, n))"
  now: "    return np.tile(col.reshape(-1, 1), (n, 1))"
  note: "repeated downwards"
- style: matlab_fmin
  part: softmax
  line: 13
  was: "    Zs = Z - repmat(np.max(Z, 1), K)"
  now: "    Zs = Z - repmat(np.max(Z, 2), K)"
  note: "MATLAB's dimension number"
- style: matlab_fmin
  part: softmax
  line: 14
  was: "    num = np.exp(Zs)"
  now: "    num = np.exp(Z)"
  note: "shifted scores not used"
- style: matlab_fmin
  part: softmax
  line: 15
  was: "    den = repmat(np.sum(num, 1), K)"
  now: "    den = repmat(np.sum(Zs, 1), K)"
  note: "sums the scores, not their powers"
- style: matlab_fmin
  part: one_hot
  line: 22
  was: "    if np.any(y < 0) or np.any(y >= num_classes):"
  now: "    if np.any(y) < 0 or np.any(y >= num_classes):"
  note: "bracket closed early, so negative labels get through"
- style: matlab_fmin
  part: one_hot
  line: 24
  was: "    ind = np.arange(m) * num_classes + y  # sub2ind"
  now: "    ind = np.arange(m) * m + y  # sub2ind"
  note: "wrong stride"
- style: matlab_fmin
  part: one_hot
  line: 24
  was: "    ind = np.arange(m) * num_classes + y  # sub2ind"
  now: "    ind = np.arange(m) + m * y  # sub2ind"
  note: "column-major index with a row-major reshape"
- style: matlab_fmin
  part: one_hot
  line: 26
  was: "    Y[ind] = 1"
  now: "    Y[ind] = y"
  note: "stores the label in place of 1"
- style: matlab_fmin
  part: cross_entropy
  line: 33
  was: "    J = -(1 / m) * np.trace(Y.T @ np.log(H))"
  now: "    J = -(1 / m) * np.sum(Y.T @ np.log(H))"
  note: "sums every pair of classes"
- style: matlab_fmin
  part: cross_entropy
  line: 34
  was: "    J = J + (lambda_ / (2 * m)) * np.sum(np.sum(W**2))"
  now: "    J = J + (lambda_ / (2 * m)) * np.sum(np.sum(W[1:] ** 2))"
  note: "first row spared as if it were the bias"
- style: matlab_fmin
  part: cross_entropy
  line: 34
  was: "    J = J + (lambda_ / (2 * m)) * np.sum(np.sum(W**2))"
  now: "    J = J + (lambda_ / m) * np.sum(np.sum(W**2))"
  note: "the half is missing"
- style: matlab_fmin
  part: cross_entropy
  line: 35
  was: "    Wgrad = (1 / m) * X.T @ (H - Y)"
  now: "    Wgrad = (1 / m) * X.T * (H - Y)"
  note: "star as a matrix product"
- style: matlab_fmin
  part: cross_entropy
  line: 36
  was: "    Wgrad = Wgrad + (lambda_ / m) * W"
  now: "    Wgrad = Wgrad - (lambda_ / m) * W"
  note: "penalty subtracted from the gradient"
- style: matlab_fmin
  part: cross_entropy
  line: 37
  was: "    bgrad = (1 / m) * np.sum(H - Y, 0)"
  now: "    bgrad = (1 / m) * np.sum(H - Y)"
  note: "expects sum to work by columns"
- style: matlab_fmin
  part: train
  line: 46
  was: "    grad = np.hstack([Wgrad.flatten(\"F\"), bgrad])"
  now: "    grad = np.hstack([Wgrad.flatten(), bgrad])"
  note: "gradient unrolled in the other order"
- style: matlab_fmin
  part: train
  line: 44
  was: "    b = theta[n * K :]"
  now: "    b = theta[n * K + 1 :]"
  note: "slice starts one late"
- style: matlab_fmin
  part: train
  line: 43
  was: "    W = np.reshape(theta[0 : n * K], (n, K), order=\"F\")"
  now: "    W = np.reshape(theta[1 : n * K], (n, K), order=\"F\")"
  note: "slice counted from 1"
- style: matlab_fmin
  part: train
  line: 53
  was: "    theta0 = np.zeros((n + 1) * num_classes)"
  now: "    theta0 = np.zeros(n * num_classes)"
  note: "no room for the biases"
- style: matlab_fmin
  part: train
  line: 54
  was: "    theta = fmin_l_bfgs_b(costFunction, theta0, args=(X, Y, lambda_), maxiter=200)[0]"
  now: "    theta = fmin_l_bfgs_b(costFunction, theta0, args=(X, Y, lambda_), maxiter=200)"
  note: "the whole result tuple taken as theta"
- style: matlab_fmin
  part: train
  line: 55
  was: "    W = np.reshape(theta[:-num_classes], (n, num_classes), order=\"F\")"
  now: "    W = np.reshape(theta[:-num_classes], (n, num_classes))"
  note: "weights rolled up in the other order"
- style: matlab_fmin
  part: train
  line: 56
  was: "    b = theta[-num_classes:]"
  now: "    b = theta[:num_classes]"
  note: "biases read from the front"
- style: matlab_fmin
  part: predict
  line: 62
  was: "    return np.argmax(H, 1)"
  now: "    return np.argmax(H, 1) + 1"
  note: "labels counted from 1"
- style: matlab_fmin
  part: predict
  line: 61
  was: "    H = softmax(X @ W + b)"
  now: "    H = softmax(X @ W)"
  note: "bias forgotten"
- style: matlab_fmin
  part: split
  line: 67
  was: "    mTest = int(np.floor(m * test_share))"
  now: "    mTest = np.floor(m * test_share)"
  note: "a float used as an index"
- style: matlab_fmin
  part: split
  line: 69
  was: "    Xs = X[order, :]"
  now: "    Xs = X[order - 1, :]"
  note: "order taken to count from 1"
- style: matlab_fmin
  part: accuracy
  line: 76
  was: "    return np.sum(same) / np.size(same)"
  now: "    return np.sum(same) / np.size(same) * 100"
  note: "percentage"
- style: newton_steps
  part: softmax
  line: 12
  was: "    E = np.exp(Z - np.amax(Z, axis=1)[:, None])"
  now: "    E = np.exp(Z - np.amax(Z))"
  note: "one shift for the whole matrix"
- style: newton_steps
  part: softmax
  line: 12
  was: "    E = np.exp(Z - np.amax(Z, axis=1)[:, None])"
  now: "    E = np.exp(Z - np.argmax(Z, axis=1)[:, None])"
  note: "shifted by the index of the maximum"
- style: newton_steps
  part: softmax
  line: 13
  was: "    return E / E.sum(axis=1)[:, None]"
  now: "    return E / E.sum(axis=1)"
  note: "row totals not made a column"
- style: newton_steps
  part: softmax
  line: 13
  was: "    return E / E.sum(axis=1)[:, None]"
  now: "    return Z / E.sum(axis=1)[:, None]"
  note: "scores in the numerator"
- style: newton_steps
  part: one_hot
  line: 17
  was: "    y = np.ravel(y)"
  now: "    np.ravel(y)"
  note: "flattened labels discarded"
- style: newton_steps
  part: one_hot
  line: 18
  was: "    if not np.isin(y, np.arange(num_classes)).all():"
  now: "    if not np.isin(y, np.arange(num_classes)).any():"
  note: "one valid label is enough"
- style: newton_steps
  part: one_hot
  line: 18
  was: "    if not np.isin(y, np.arange(num_classes)).all():"
  now: "    if not np.isin(y, np.arange(num_classes - 1)).all():"
  note: "last class rejected"
- style: newton_steps
  part: one_hot
  line: 20
  was: "    return np.identity(num_classes)[y]"
  now: "    return np.identity(num_classes)[y - 1]"
  note: "labels taken to start at 1"
- style: newton_steps
  part: cross_entropy
  line: 25
  was: "    P = softmax(X @ W + b)"
  now: "    P = softmax(X @ W) + b"
  note: "bias outside the softmax"
- style: newton_steps
  part: cross_entropy
  line: 26
  was: "    likelihoods = (P * Y).sum(axis=1)"
  now: "    likelihoods = (P * Y).sum(axis=0)"
  note: "probabilities summed by class"
- style: newton_steps
  part: cross_entropy
  line: 27
  was: "    ridge = lambda_ / 2 * np.vdot(W, W)"
  now: "    ridge = lambda_ / (2 * m) * np.vdot(W, W)"
  note: "penalty divided by m twice"
- style: newton_steps
  part: cross_entropy
  line: 28
  was: "    J = (ridge - np.log(likelihoods).sum()) / m"
  now: "    J = (ridge + np.log(likelihoods).sum()) / m"
  note: "sign of the log likelihood"
- style: newton_steps
  part: cross_entropy
  line: 29
  was: "    R = P - Y"
  now: "    R = Y - P"
  note: "error reversed"
- style: newton_steps
  part: cross_entropy
  line: 30
  was: "    return J, (X.T @ R + lambda_ * W) / m, R.mean(axis=0)"
  now: "    return J, X.T @ R + lambda_ * W / m, R.mean(axis=0)"
  note: "only the penalty divided by m"
- style: newton_steps
  part: cross_entropy
  line: 30
  was: "    return J, (X.T @ R + lambda_ * W) / m, R.mean(axis=0)"
  now: "    return J, (X.T @ R + lambda_ * W) / m, R.mean()"
  note: "db is one number"
- style: newton_steps
  part: train
  line: 38
  was: "        a = np.append(x, 1)"
  now: "        a = np.append(x, 0)"
  note: "bias has no curvature"
- style: newton_steps
  part: train
  line: 39
  was: "        H += np.kron(np.outer(a, a), np.diag(p) - np.outer(p, p))"
  now: "        H = np.kron(np.outer(a, a), np.diag(p) - np.outer(p, p))"
  note: "Hessian of the last example only"
- style: newton_steps
  part: train
  line: 40
  was: "    return H / len(X)"
  now: "    return H"
  note: "Hessian not averaged"
- style: newton_steps
  part: train
  line: 48
  was: "        _, dW, db = cross_entropy(W, b, X, Y, lambda_)"
  now: "        _, dW, db = cross_entropy(W, b, X, Y, 0)"
  note: "penalty left out of the gradient"
- style: newton_steps
  part: train
  line: 50
  was: "        if np.linalg.norm(g) < TOL:"
  now: "        if np.linalg.norm(g) > TOL:"
  note: "stops at once"
- style: newton_steps
  part: train
  line: 55
  was: "        W = W - step[: W.size].reshape(W.shape)"
  now: "        W = W - step[: W.size].reshape(W.shape, order=\"F\")"
  note: "step unpacked in the other order"
- style: newton_steps
  part: train
  line: 56
  was: "        b = b - step[W.size :]"
  now: "        b = b - step[: b.size]"
  note: "bias step from the wrong end"
- style: newton_steps
  part: predict
  line: 61
  was: "    return (X @ W + b).argmax(axis=1)"
  now: "    return (X @ W).argmax(axis=1)"
  note: "bias left out"
- style: newton_steps
  part: predict
  line: 61
  was: "    return (X @ W + b).argmax(axis=1)"
  now: "    return (X @ W + b).max(axis=1)"
  note: "best score instead of its label"
- style: newton_steps
  part: split
  line: 65
  was: "    held_out = math.floor(len(order) * test_share)"
  now: "    held_out = math.ceil(len(order) * test_share)"
  note: "rounded up"
- style: newton_steps
  part: split
  line: 66
  was: "    fit, test = np.split(order, [len(order) - held_out])"
  now: "    fit, test = np.split(order, [held_out])"
  note: "cut at the size of the test set"
- style: newton_steps
  part: split
  line: 67
  was: "    return X[fit], y[fit], X[test], y[test]"
  now: "    return X[fit], X[test], y[fit], y[test]"
  note: "scikit-learn's order"
- style: newton_steps
  part: accuracy
  line: 72
  was: "    return 1 - wrong / np.size(y)"
  now: "    return wrong / np.size(y)"
  note: "error rate"
- style: tutorial_follower
  part: softmax
  line: 9
  was: "        stable_scores = scores - max(scores)"
  now: "        stable_scores = scores - min(scores)"
  note: "shifted by the minimum"
- style: tutorial_follower
  part: softmax
  line: 10
  was: "        exp_scores = np.exp(stable_scores)"
  now: "        exp_scores = np.exp(scores)"
  note: "shifted scores unused"
- style: tutorial_follower
  part: softmax
  line: 11
  was: "        probabilities.append(exp_scores / sum(exp_scores))"
  now: "        probabilities.append(exp_scores / sum(stable_scores))"
  note: "divided by the sum of the scores"
- style: tutorial_follower
  part: softmax
  line: 12
  was: "    return np.array(probabilities)"
  now: "        return np.array(probabilities)"
  note: "return inside the loop"
- style: tutorial_follower
  part: one_hot
  line: 17
  was: "    encoded = np.zeros((labels.size, num_classes))"
  now: "    encoded = np.zeros((labels.size, labels.max() + 1))"
  note: "width from the labels present"
- style: tutorial_follower
  part: one_hot
  line: 18
  was: "    for row, label in enumerate(labels):"
  now: "    for label, row in enumerate(labels):"
  note: "enumerate unpacked backwards"
- style: tutorial_follower
  part: one_hot
  line: 19
  was: "        if not 0 <= label < num_classes:"
  now: "        if label >= num_classes:"
  note: "negative labels accepted"
- style: tutorial_follower
  part: one_hot
  line: 20
  was: "            raise ValueError(f\"label {label} is out of range\")"
  now: "            return ValueError(f\"label {label} is out of range\")"
  note: "error returned instead of raised"
- style: tutorial_follower
  part: cross_entropy
  line: 26
  was: "    logits = np.dot(features, weights) + bias"
  now: "    logits = np.dot(features, weights) - bias"
  note: "bias subtracted"
- style: tutorial_follower
  part: cross_entropy
  line: 27
  was: "    return softmax(logits)"
  now: "    return softmax(logits.T).T"
  note: "softmax over the examples"
- style: tutorial_follower
  part: cross_entropy
  line: 31
  was: "    value = strength / (2 * n_samples) * np.sum(weights**2)"
  now: "    value = strength / (2 * n_samples) * np.sum(weights) ** 2"
  note: "squared after summing"
- style: tutorial_follower
  part: cross_entropy
  line: 32
  was: "    gradient = strength / n_samples * weights"
  now: "    gradient = strength / n_samples * np.sum(weights)"
  note: "penalty gradient summed"
- style: tutorial_follower
  part: cross_entropy
  line: 39
  was: "    reg_loss, reg_grad = l2_penalty(W, lambda_, n_samples)"
  now: "    reg_loss, reg_grad = l2_penalty(W[1:], lambda_, n_samples)"
  note: "first row treated as a bias"
- style: tutorial_follower
  part: cross_entropy
  line: 37
  was: "    n_samples = X.shape[0]"
  now: "    n_samples = Y.shape[1]"
  note: "counted classes"
- style: tutorial_follower
  part: cross_entropy
  line: 40
  was: "    data_loss = -np.sum(Y * np.log(y_hat)) / n_samples"
  now: "    data_loss = -np.mean(Y * np.log(y_hat))"
  note: "mean over all entries"
- style: tutorial_follower
  part: cross_entropy
  line: 43
  was: "    grad_bias = np.sum(d_logits, axis=0)"
  now: "    grad_bias = np.mean(d_logits, axis=0)"
  note: "db divided by m twice"
- style: tutorial_follower
  part: cross_entropy
  line: 44
  was: "    return data_loss + reg_loss, grad_weights, grad_bias"
  now: "    return data_loss, grad_weights, grad_bias"
  note: "penalty in the gradient only"
- style: tutorial_follower
  part: train
  line: 47
  was: "def train(X, y, num_classes, lambda_, lr=0.5, max_epochs=1000):"
  now: "def train(X, y, num_classes, lambda_, lr=0.001, max_epochs=1000):"
  note: "rate too small to converge"
- style: tutorial_follower
  part: train
  line: 55
  was: "        if abs(previous_loss - loss) < 1e-9:"
  now: "        if loss - previous_loss < 1e-9:"
  note: "stops at once"
- style: tutorial_follower
  part: train
  line: 55
  was: "        if abs(previous_loss - loss) < 1e-9:"
  now: "        if abs(previous_loss - loss) < 1e-2:"
  note: "stops too early"
- style: tutorial_follower
  part: train
  line: 59
  was: "        bias -= lr * grad_bias"
  now: "        bias += lr * grad_bias"
  note: "bias goes uphill"
- style: tutorial_follower
  part: train
  line: 58
  was: "        weights -= lr * grad_weights"
  now: "        weights = -lr * grad_weights"
  note: "weights overwritten"
- style: tutorial_follower
  part: predict
  line: 65
  was: "    return np.argmax(y_hat, axis=1)"
  now: "    return np.argmax(y_hat, axis=0)"
  note: "best example of each class"
- style: tutorial_follower
  part: split
  line: 69
  was: "    X_shuffled = np.take(X, order, axis=0)"
  now: "    X_shuffled = np.take(X, order)"
  note: "took from the flattened array"
- style: tutorial_follower
  part: split
  line: 70
  was: "    y_shuffled = np.take(y, order)"
  now: "    y_shuffled = y"
  note: "labels not shuffled"
- style: tutorial_follower
  part: split
  line: 71
  was: "    test_size = int(len(y) * test_share)"
  now: "    test_size = round(len(y) * test_share)"
  note: "rounded to nearest"
- style: tutorial_follower
  part: accuracy
  line: 81
  was: "            correct += 1"
  now: "            correct = +1"
  note: "count overwritten"
- style: tutorial_follower
  part: accuracy
  line: 82
  was: "    return correct / len(y)"
  now: "    return correct / len(y) * 100"
  note: "percentage"
