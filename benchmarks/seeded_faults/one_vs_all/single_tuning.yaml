# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is for tuning the fault localiser.
- style: terse
  part: sigmoid
  line: 6
  was: "    return 1 / (1 + np.exp(-z))"
  now: "    return 1 / 1 + np.exp(-z)"
  note: "denominator not bracketed"
- style: terse
  part: sigmoid
  line: 6
  was: "    return 1 / (1 + np.exp(-z))"
  now: "    return 1 / (1 + np.e) ** -z"
  note: "power applied to the whole denominator"
- style: terse
  part: lr_cost_function
  line: 10
  was: "    t, y, m = theta.ravel(), y.ravel(), len(y)"
  now: "    t, y, m = theta.ravel(), y, len(y)"
  note: "y not flattened"
- style: terse
  part: lr_cost_function
  line: 11
  was: "    h = sigmoid(X @ t)"
  now: "    h = sigmoid(X * t)"
  note: "star as a matrix product"
- style: terse
  part: lr_cost_function
  line: 12
  was: "    J = -(y @ np.log(h) + (1 - y) @ np.log(1 - h)) / m + lambda_ / (2 * m) * t[1:] @ t[1:]"
  now: "    J = -(y @ np.log(h) + (1 - y) @ np.log(1 - h)) / m + lambda_ / 2 * m * t[1:] @ t[1:]"
  note: "2m not bracketed"
- style: terse
  part: lr_cost_function
  line: 12
  was: "    J = -(y @ np.log(h) + (1 - y) @ np.log(1 - h)) / m + lambda_ / (2 * m) * t[1:] @ t[1:]"
  now: "    J = (y @ np.log(h) + (1 - y) @ np.log(1 - h)) / m + lambda_ / (2 * m) * t[1:] @ t[1:]"
  note: "sign lost"
- style: terse
  part: lr_cost_function
  line: 13
  was: "    g = (X.T @ (h - y) + lambda_ * np.r_[0, t[1:]]) / m"
  now: "    g = (X.T @ (h - y) + lambda_ * np.r_[t[1:], 0]) / m"
  note: "zero put at the wrong end"
- style: terse
  part: one_vs_all
  line: 21
  was: "        minimize(lr_cost_function, t0, (A, 1.0 * (y == k), lambda_), **kw)"
  now: "        minimize(lr_cost_function, t0, (A, 1.0 * (y != k), lambda_), **kw)"
  note: "targets inverted"
- style: terse
  part: one_vs_all
  line: 22
  was: "        for k in range(num_labels)"
  now: "        for k in range(1, num_labels + 1)"
  note: "labels taken as 1..K"
- style: terse
  part: predict_one_vs_all
  line: 28
  was: "    return (np.c_[np.ones(len(X)), X] @ all_theta.T).argmax(1)"
  now: "    return (np.c_[np.ones(len(X)), X] @ all_theta.T).argmax(0)"
  note: "wrong axis"
- style: terse
  part: predict_one_vs_all
  line: 28
  was: "    return (np.c_[np.ones(len(X)), X] @ all_theta.T).argmax(1)"
  now: "    return (np.c_[np.ones(len(X)), X] @ all_theta.T).max(1)"
  note: "score in place of its index"
- style: temporaries
  part: sigmoid
  line: 8
  was: "    exponential = np.exp(negated)"
  now: "    exponential = np.exp(z)"
  note: "used z, not its negation"
- style: temporaries
  part: sigmoid
  line: 10
  was: "    result = 1.0 / denominator"
  now: "    result = 1.0 / exponential"
  note: "divided by the wrong temporary"
- style: temporaries
  part: lr_cost_function
  line: 15
  was: "    num_examples = X.shape[0]"
  now: "    num_examples = X.shape[1]"
  note: "m read from the wrong axis"
- style: temporaries
  part: lr_cost_function
  line: 23
  was: "    negative_part = (1 - labels) * np.log(1 - predictions)"
  now: "    negative_part = (1 - labels) * (1 - np.log(predictions))"
  note: "one minus moved outside the log"
- style: temporaries
  part: lr_cost_function
  line: 28
  was: "    penalised_weights[0] = 0"
  now: "    penalised_weights[1] = 0"
  note: "index 1 zeroed for index 0"
- style: temporaries
  part: lr_cost_function
  line: 31
  was: "    cost = mean_loss + penalty"
  now: "    cost = total_loss + penalty"
  note: "total in place of the mean"
- style: temporaries
  part: lr_cost_function
  line: 33
  was: "    errors = predictions - labels"
  now: "    errors = scores - labels"
  note: "raw scores in the error"
- style: temporaries
  part: one_vs_all
  line: 43
  was: "    ones_column = np.ones((num_examples, 1))"
  now: "    ones_column = np.zeros((num_examples, 1))"
  note: "zeros for the ones column"
- style: temporaries
  part: one_vs_all
  line: 49
  was: "        targets = is_this_label.astype(float)"
  now: "        targets = y.astype(float)"
  note: "raw labels as targets"
- style: temporaries
  part: one_vs_all
  line: 57
  was: "        all_theta[label] = best_weights"
  now: "        all_theta[label] = start"
  note: "starting point stored"
- style: temporaries
  part: predict_one_vs_all
  line: 66
  was: "    scores = np.dot(design_matrix, all_theta.T)"
  now: "    scores = np.dot(design_matrix, all_theta)"
  note: "transpose missing"
- style: loops
  part: sigmoid
  line: 9
  was: "    g = np.zeros(z.shape)"
  now: "    g = np.zeros_like(z)"
  note: "integer output array for integer input"
- style: loops
  part: sigmoid
  line: 11
  was: "        g[index] = 1 / (1 + math.exp(-z[index]))"
  now: "        g[index] = 1 / (1 + math.exp(-z))"
  note: "math.exp on the whole array"
- style: loops
  part: lr_cost_function
  line: 23
  was: "        for j in range(n):"
  now: "        for j in range(1, n):"
  note: "intercept left out of the score"
- style: loops
  part: lr_cost_function
  line: 31
  was: "            grad[j] += (h - y[i]) * X[i, j]"
  now: "            grad[j] = (h - y[i]) * X[i, j]"
  note: "assigned, not accumulated"
- style: loops
  part: lr_cost_function
  line: 32
  was: "    for j in range(1, n):"
  now: "    for j in range(2, n):"
  note: "penalty starts at 2, as in Octave"
- style: loops
  part: lr_cost_function
  line: 35
  was: "    J = J / m"
  now: "        J = J / m"
  note: "division indented into the loop"
- style: loops
  part: one_vs_all
  line: 46
  was: "            X1[i, j + 1] = X[i, j]"
  now: "            X1[i, j] = X[i, j]"
  note: "features overwrite the ones column"
- style: loops
  part: one_vs_all
  line: 52
  was: "                yc[i] = 1"
  now: "                yc[i] = c"
  note: "class number as the target"
- style: loops
  part: one_vs_all
  line: 54
  was: "        for j in range(n + 1):"
  now: "        for j in range(n):"
  note: "last weight never copied"
- style: loops
  part: predict_one_vs_all
  line: 63
  was: "        best = -math.inf"
  now: "        best = 0"
  note: "best score starts at zero"
- style: loops
  part: predict_one_vs_all
  line: 67
  was: "                score += all_theta[c, j + 1] * X[i, j]"
  now: "                score += all_theta[c, j] * X[i, j]"
  note: "weights off by one"
- style: loops
  part: predict_one_vs_all
  line: 70
  was: "                p[i] = c"
  now: "            p[i] = c"
  note: "label set outside the if"
- style: columns
  part: lr_cost_function
  line: 17
  was: "    y = y.reshape((m, 1))"
  now: "    y.reshape((m, 1))"
  note: "result of reshape dropped"
- style: columns
  part: lr_cost_function
  line: 20
  was: "    J = (1 / m) * (-y.T.dot(np.log(h)) - (1 - y).T.dot(np.log(1 - h)))"
  now: "    J = (1 / m) * (-y.T.dot(np.log(h)) + (1 - y).T.dot(np.log(1 - h)))"
  note: "second term added"
- style: columns
  part: lr_cost_function
  line: 21
  was: "    J = J + (lambda_ / (2 * m)) * theta[1:].T.dot(theta[1:])"
  now: "    J = J + (lambda_ / m) * theta[1:].T.dot(theta[1:])"
  note: "half missing from the penalty"
- style: columns
  part: lr_cost_function
  line: 23
  was: "    mask = np.ones((n, 1))"
  now: "    mask = np.ones(n)"
  note: "rank-1 mask against a column"
- style: columns
  part: lr_cost_function
  line: 25
  was: "    grad = (1 / m) * X.T.dot(h - y) + (lambda_ / m) * (mask * theta)  # n x 1"
  now: "    grad = (1 / m) * X.T.dot(y - h) + (lambda_ / m) * (mask * theta)  # n x 1"
  note: "error reversed"
- style: columns
  part: lr_cost_function
  line: 26
  was: "    return J[0, 0], grad.reshape(original_shape)"
  now: "    return J, grad.reshape(original_shape)"
  note: "cost left as (1, 1)"
- style: columns
  part: one_vs_all
  line: 36
  was: "        y_k = np.where(y == k, 1.0, 0.0)"
  now: "        y_k = np.where(y == k, 1.0, -1.0)"
  note: "targets of plus and minus one"
- style: columns
  part: one_vs_all
  line: 40
  was: "            x0=theta_0.flatten(),"
  now: "            x0=theta_0,"
  note: "column x0"
- style: columns
  part: one_vs_all
  line: 47
  was: "    return thetas.T"
  now: "    return thetas"
  note: "result transposed"
- style: columns
  part: predict_one_vs_all
  line: 55
  was: "    return p[:, 0]"
  now: "    return p[0, :]"
  note: "first row for first column"
- style: matrix
  part: sigmoid
  line: 6
  was: "    return np.divide(1, np.add(1, np.exp(np.negative(z))))"
  now: "    return np.divide(np.add(1, np.exp(np.negative(z))), 1)"
  note: "arguments of divide swapped"
- style: matrix
  part: lr_cost_function
  line: 13
  was: "    y = np.matrix(np.ravel(y)).T"
  now: "    y = np.matrix(np.ravel(y))"
  note: "y left as a row"
- style: matrix
  part: lr_cost_function
  line: 17
  was: "    reg = lambda_ / (2 * len(X)) * np.sum(np.power(theta[:, 1:], 2))"
  now: "    reg = lambda_ / (2 * len(X)) * np.sum(np.power(theta[1:], 2))"
  note: "sliced the rows of a row matrix"
- style: matrix
  part: lr_cost_function
  line: 23
  was: "    grad[0, 0] = np.sum(np.multiply(error, X[:, 0])) / len(X)"
  now: "    grad[0, 0] = np.sum(np.multiply(error, X[:, 1])) / len(X)"
  note: "wrong column for the intercept"
- style: matrix
  part: one_vs_all
  line: 33
  was: "    for i in range(num_labels):"
  now: "    for i in range(10):"
  note: "ten classes hard-coded"
- style: matrix
  part: one_vs_all
  line: 37
  was: "        all_theta[i, :] = found[0]"
  now: "        all_theta[i, :] = found[1]"
  note: "evaluation count stored as weights"
- style: matrix
  part: one_vs_all
  line: 37
  was: "        all_theta[i, :] = found[0]"
  now: "        all_theta[i - 1, :] = found[0]"
  note: "row index kept from 1-based labels"
- style: matrix
  part: predict_one_vs_all
  line: 46
  was: "    h_argmax = np.argmax(h, axis=1)"
  now: "    h_argmax = np.argmax(h, axis=1) + 1"
  note: "argmax plus one"
- style: matrix
  part: predict_one_vs_all
  line: 47
  was: "    return np.asarray(h_argmax).ravel()"
  now: "    return h_argmax.ravel()"
  note: "a matrix stays 2-D after ravel"
- style: einsum
  part: sigmoid
  line: 6
  was: "    return 0.5 * (1 + np.tanh(np.asarray(z) / 2))"
  now: "    return 0.5 * (1 + np.tanh(np.asarray(z)))"
  note: "half missing inside tanh"
- style: einsum
  part: lr_cost_function
  line: 12
  was: "    z = np.einsum(\"ij,j->i\", X, w)"
  now: "    z = np.einsum(\"ij,k->i\", X, w)"
  note: "subscripts do not contract"
- style: einsum
  part: lr_cost_function
  line: 13
  was: "    nll = np.logaddexp(0, z) - t * z"
  now: "    nll = np.logaddexp(1, z) - t * z"
  note: "one for log of one"
- style: einsum
  part: lr_cost_function
  line: 14
  was: "    keep = np.arange(w.size) > 0"
  now: "    keep = np.arange(w.size) >= 0"
  note: "mask keeps the bias"
- style: einsum
  part: lr_cost_function
  line: 15
  was: "    J = nll.mean() + 0.5 * lambda_ / m * np.einsum(\"j,j,j->\", keep, w, w)"
  now: "    J = nll.sum() + 0.5 * lambda_ / m * np.einsum(\"j,j,j->\", keep, w, w)"
  note: "sum for mean"
- style: einsum
  part: one_vs_all
  line: 22
  was: "    onehot = np.eye(num_labels)[np.ravel(y).astype(int)]"
  now: "    onehot = np.eye(num_labels)[np.ravel(y).astype(int) - 1]"
  note: "labels taken as 1..K"
- style: einsum
  part: one_vs_all
  line: 26
  was: "            lambda w: lr_cost_function(w, design, t, lambda_),"
  now: "            lambda w: lr_cost_function(w, design, t, 0),"
  note: "lambda ignored"
- style: einsum
  part: predict_one_vs_all
  line: 37
  was: "    scores = np.einsum(\"kj,ij->ik\", all_theta[:, 1:], X) + all_theta[:, 0]"
  now: "    scores = np.einsum(\"kj,ij->ik\", all_theta[:, 1:], X)"
  note: "intercepts left out"
- style: einsum
  part: predict_one_vs_all
  line: 37
  was: "    scores = np.einsum(\"kj,ij->ik\", all_theta[:, 1:], X) + all_theta[:, 0]"
  now: "    scores = np.einsum(\"kj,ij->ki\", all_theta[:, 1:], X) + all_theta[:, 0]"
  note: "output subscripts swapped"
- style: model_class
  part: sigmoid
  line: 6
  was: "    e = np.exp(-np.abs(z))"
  now: "    e = np.exp(np.abs(-z))"
  note: "minus inside abs"
- style: model_class
  part: sigmoid
  line: 7
  was: "    return np.where(np.asarray(z) >= 0, 1 / (1 + e), e / (1 + e))"
  now: "    return np.where(np.asarray(z) >= 0.5, 1 / (1 + e), e / (1 + e))"
  note: "branches split at 0.5"
- style: model_class
  part: lr_cost_function
  line: 14
  was: "        self.m, self.n = X.shape"
  now: "        self.n, self.m = X.shape"
  note: "shape unpacked backwards"
- style: model_class
  part: lr_cost_function
  line: 22
  was: "        likelihood = np.where(self.y == 1, p, 1 - p)"
  now: "        likelihood = np.where(self.y == 1, 1 - p, p)"
  note: "branches swapped"
- style: model_class
  part: lr_cost_function
  line: 28
  was: "        g[1:] += self.strength * w[1:]"
  now: "        g[1:] += self.strength * w[1:].sum()"
  note: "penalty summed to one number"
- style: model_class
  part: lr_cost_function
  line: 39
  was: "    model = LogisticModel(X, y, lambda_)"
  now: "    model = LogisticModel(X, y)"
  note: "default strength used"
- style: model_class
  part: one_vs_all
  line: 46
  was: "    models = [LogisticModel(with_ones, 1.0 * (y == k), lambda_) for k in range(num_labels)]"
  now: "    models = [LogisticModel(with_ones, 1.0 * (y == k)) for k in range(num_labels)]"
  note: "lambda not passed on"
- style: model_class
  part: predict_one_vs_all
  line: 51
  was: "    intercepts, slopes = all_theta[:, 0], all_theta[:, 1:]"
  now: "    intercepts, slopes = all_theta[:, 0], all_theta[:, :-1]"
  note: "wrong slice for the slopes"
- style: model_class
  part: predict_one_vs_all
  line: 53
  was: "    return ranking[:, -1]"
  now: "    return ranking[:, 0]"
  note: "argsort taken as descending"
- style: camel_case
  part: lr_cost_function
  line: 29
  was: "    temp = theta.copy()"
  now: "    temp = theta"
  note: "temp is theta itself"
- style: camel_case
  part: lr_cost_function
  line: 30
  was: "    temp[0] = 0"
  now: "    temp[0] == 0"
  note: "comparison for assignment"
- style: camel_case
  part: lr_cost_function
  line: 31
  was: "    J = (1 / m) * np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h))"
  now: "    J = (1 / m) * np.sum(-y * np.log(h)) - (1 - y) * np.log(1 - h)"
  note: "sum closed after the first term"
- style: camel_case
  part: lr_cost_function
  line: 32
  was: "    J = J + (lambda_ / (2 * m)) * np.sum(np.square(temp))"
  now: "    J = J + (lambda_ / (2 * m)) * np.sum(np.square(theta))"
  note: "bias penalised in the cost"
- style: camel_case
  part: lr_cost_function
  line: 34
  was: "    grad = grad + (lambda_ / m) * temp"
  now: "    grad = grad + (lambda_ / (2 * m)) * temp"
  note: "the cost's factor in the gradient"
- style: camel_case
  part: one_vs_all
  line: 45
  was: "    for c in np.arange(numLabels):"
  now: "    for c in np.arange(1, numLabels):"
  note: "class 0 skipped"
- style: camel_case
  part: one_vs_all
  line: 49
  was: "            lrCostFunction, initialTheta, (X, (y == c), lambda_), \"CG\", jac=True, options=options"
  now: "            lrCostFunction, initialTheta, (X, (y == c), lambda_), \"CG\", options=options"
  note: "jac=True missing"
- style: camel_case
  part: one_vs_all
  line: 51
  was: "        allTheta[c] = res.x"
  now: "    allTheta[c] = res.x"
  note: "stored after the loop"
- style: camel_case
  part: predict_one_vs_all
  line: 62
  was: "    p = np.argmax(sigmoid(X.dot(allTheta.T)), axis=1)"
  now: "    p = np.argmax(sigmoid(X.dot(allTheta.T)))"
  note: "axis missing"
- style: camel_case
  part: predict_one_vs_all
  line: 62
  was: "    p = np.argmax(sigmoid(X.dot(allTheta.T)), axis=1)"
  now: "    pred = np.argmax(sigmoid(X.dot(allTheta.T)), axis=1)"
  note: "the starter's zeros are returned"
- style: debug_prints
  part: sigmoid
  line: 10
  was: "    bottom = 1 + np.e ** (-z)"
  now: "    bottom = 1 + np.e * (-z)"
  note: "times for power"
- style: debug_prints
  part: sigmoid
  line: 12
  was: "    return answer"
  now: "    print(answer)"
  note: "printed, not returned"
- style: debug_prints
  part: lr_cost_function
  line: 22
  was: "    cost1 = -yy * np.log(h + 1e-8)"
  now: "    cost1 = -yy * np.log(h + 1e8)"
  note: "minus missing from the exponent"
- style: debug_prints
  part: lr_cost_function
  line: 23
  was: "    cost0 = -(1 - yy) * np.log(1 - h + 1e-8)"
  now: "    cost0 = -(1 - yy) * np.log10(1 - h + 1e-8)"
  note: "log base 10"
- style: debug_prints
  part: lr_cost_function
  line: 25
  was: "    reg = lambda_ / 2 / m * sum(th[1:] ** 2)"
  now: "    reg = lambda_ / 2 / m * sum(th[1:] * 2)"
  note: "doubled, not squared"
- style: debug_prints
  part: lr_cost_function
  line: 29
  was: "    grad_rest = X[:, 1:].T @ (h - yy) / m + lambda_ / m * th[1:]"
  now: "    grad_rest = X[1:].T @ (h - yy) / m + lambda_ / m * th[1:]"
  note: "dropped a row, not a column"
- style: debug_prints
  part: one_vs_all
  line: 40
  was: "    while k < num_labels:"
  now: "    while k <= num_labels:"
  note: "one class too many"
- style: debug_prints
  part: one_vs_all
  line: 49
  was: "        k += 1"
  now: "        k =+ 1"
  note: "=+ typed for +=, so the loop never ends"
- style: debug_prints
  part: predict_one_vs_all
  line: 61
  was: "    return preds"
  now: "    print(preds)"
  note: "printed, not returned"
- style: descent
  part: one_vs_all
  line: 4
  was: "ALPHA = 1.0"
  now: "ALPHA = 0.001"
  note: "learning rate too small"
- style: descent
  part: sigmoid
  line: 9
  was: "    s = np.exp(x) / (np.exp(x) + 1)"
  now: "    s = np.exp(-x) / (np.exp(x) + 1)"
  note: "two forms of the formula mixed"
- style: descent
  part: lr_cost_function
  line: 16
  was: "    a = sigmoid(np.dot(X, theta))"
  now: "    a = sigmoid(np.dot(theta, X))"
  note: "arguments of dot swapped"
- style: descent
  part: lr_cost_function
  line: 18
  was: "    cost += lam / (2 * m) * np.sum(theta[1:] * theta[1:])"
  now: "    cost -= lam / (2 * m) * np.sum(theta[1:] * theta[1:])"
  note: "penalty subtracted"
- style: descent
  part: lr_cost_function
  line: 19
  was: "    dtheta = 1 / m * np.dot(X.T, a - y)"
  now: "    dtheta = np.dot(X.T, a - y)"
  note: "gradient not averaged"
- style: descent
  part: lr_cost_function
  line: 20
  was: "    dtheta[1:] = dtheta[1:] + lam / m * theta[1:]"
  now: "    dtheta[1:] = dtheta[1:] + lam / m"
  note: "theta missing from the penalty"
- style: descent
  part: one_vs_all
  line: 28
  was: "        theta = theta - ALPHA * grad"
  now: "        theta = theta + ALPHA * grad"
  note: "climbs the gradient"
- style: descent
  part: one_vs_all
  line: 30
  was: "        if np.max(np.abs(grad)) < 1e-5:"
  now: "        if np.max(np.abs(grad)) > 1e-5:"
  note: "stopping test reversed"
- style: descent
  part: one_vs_all
  line: 37
  was: "    classifiers = np.zeros((K, X.shape[1]))"
  now: "    classifiers = np.zeros((K, X.shape[1]), dtype=int)"
  note: "weights written into an integer array"
- style: descent
  part: predict_one_vs_all
  line: 48
  was: "        probs = list(sigmoid(np.dot(classifiers, row)))"
  now: "        probs = list(sigmoid(np.dot(classifiers, X[0])))"
  note: "always the first row"
- style: batch_descent
  part: sigmoid
  line: 8
  was: "    A = (1 + np.exp(-Z)) ** -1"
  now: "    A = 1 + np.exp(-Z) ** -1"
  note: "brackets missing before the power"
- style: batch_descent
  part: lr_cost_function
  line: 16
  was: "    Y = y.reshape(1, -1)"
  now: "    Y = y.reshape(-1, 1)"
  note: "column Y against a row"
- style: batch_descent
  part: lr_cost_function
  line: 17
  was: "    m = Xt.shape[1]"
  now: "    m = Xt.shape[0]"
  note: "m read from the wrong axis"
- style: batch_descent
  part: lr_cost_function
  line: 19
  was: "    A = sigmoid(np.dot(w.T, Xt) + b)"
  now: "    A = sigmoid(np.dot(w.T, Xt)) + b"
  note: "bias added after the sigmoid"
- style: batch_descent
  part: lr_cost_function
  line: 21
  was: "    cost = np.sum(losses) / m + lambda_ * np.sum(w**2) / (2 * m)"
  now: "    cost = losses / m + lambda_ * np.sum(w**2) / (2 * m)"
  note: "cost never summed"
- style: batch_descent
  part: lr_cost_function
  line: 24
  was: "    dw = np.dot(Xt, dZ.T) / m + lambda_ * w / m"
  now: "    dw = np.dot(Xt, dZ.T) / m"
  note: "penalty missing from the gradient"
- style: batch_descent
  part: one_vs_all
  line: 29
  was: "def one_vs_all(X, y, num_labels, lambda_, num_iterations=600):"
  now: "def one_vs_all(X, y, num_labels, lambda_, num_iterations=6):"
  note: "too few steps"
- style: batch_descent
  part: one_vs_all
  line: 39
  was: "        db = np.mean(dZ, axis=1, keepdims=True)"
  now: "        db = np.mean(dZ, keepdims=True)"
  note: "one intercept step for all classes"
- style: batch_descent
  part: predict_one_vs_all
  line: 47
  was: "    b = all_theta[:, :1]"
  now: "    b = all_theta[:, 0]"
  note: "rank-1 intercepts against (K, m)"
- style: batch_descent
  part: predict_one_vs_all
  line: 50
  was: "    Y_prediction = A.argmax(axis=0)"
  now: "    Y_prediction = (A > 0.5).argmax(axis=0)"
  note: "thresholded before argmax"
- style: newton
  part: sigmoid
  line: 7
  was: "    t = np.clip(t, -100.0, 100.0)"
  now: "    t = np.clip(t, 0.0, 100.0)"
  note: "negative scores clipped away"
- style: newton
  part: lr_cost_function
  line: 12
  was: "    L = np.eye(size)"
  now: "    L = np.ones((size, size))"
  note: "ones for the identity"
- style: newton
  part: lr_cost_function
  line: 23
  was: "    loglik = log(mu[positive]).sum() + log(1 - mu[~positive]).sum()"
  now: "    loglik = log(mu[positive]).sum() + log(1 - mu[positive]).sum()"
  note: "mask not inverted"
- style: newton
  part: lr_cost_function
  line: 26
  was: "    return J, (score / N).reshape(theta.shape)"
  now: "    return (score / N).reshape(theta.shape), J"
  note: "results returned in the wrong order"
- style: newton
  part: lr_cost_function
  line: 26
  was: "    return J, (score / N).reshape(theta.shape)"
  now: "    return J, (score / N)"
  note: "gradient not in theta's shape"
- style: newton
  part: one_vs_all
  line: 33
  was: "        grad = lr_cost_function(beta, X, y, lambda_)[1]"
  now: "        grad = lr_cost_function(np.zeros(d), X, y, lambda_)[1]"
  note: "gradient always taken at the start"
- style: newton
  part: one_vs_all
  line: 35
  was: "        H = (X.T @ np.diag(mu * (1 - mu)) @ X + ridge_matrix(d, lambda_)) / N"
  now: "        H = (X.T @ np.diag(mu * (1 - mu)) @ X + ridge_matrix(d, lambda_))"
  note: "Hessian not averaged, so steps are tiny"
- style: newton
  part: one_vs_all
  line: 37
  was: "        beta -= step"
  now: "        beta = step"
  note: "step replaces the weights"
- style: newton
  part: one_vs_all
  line: 48
  was: "    return np.array(list(fitted.values()))"
  now: "    return np.array(list(fitted))"
  note: "keys in place of values"
- style: newton
  part: predict_one_vs_all
  line: 53
  was: "    return np.apply_along_axis(np.argmax, 1, Phi @ all_theta.T)"
  now: "    return np.apply_along_axis(np.argmax, 1, X @ all_theta.T)"
  note: "X without its ones column"
- style: accumulators
  part: sigmoid
  line: 6
  was: "    g = np.array(z, dtype=float)"
  now: "    g = np.array(z)"
  note: "results written into an integer array"
- style: accumulators
  part: lr_cost_function
  line: 16
  was: "    grad = np.zeros(len(w))"
  now: "    grad = np.ones(len(w))"
  note: "sum starts at one"
- style: accumulators
  part: lr_cost_function
  line: 21
  was: "            J -= np.log(h)"
  now: "            J += np.log(h)"
  note: "sign lost for the positives"
- style: accumulators
  part: lr_cost_function
  line: 27
  was: "    for j in range(1, len(w)):"
  now: "    for j in range(len(w)):"
  note: "bias penalised"
- style: accumulators
  part: lr_cost_function
  line: 27
  was: "    for j in range(1, len(w)):"
  now: "    for j in range(1, len(w) - 1):"
  note: "last weight missed"
- style: accumulators
  part: lr_cost_function
  line: 31
  was: "    grad /= count"
  now: "    grad /= i"
  note: "divided by the last index"
- style: accumulators
  part: one_vs_all
  line: 38
  was: "    for digit in range(num_labels):"
  now: "    for digit in range(y.max()):"
  note: "last class missed"
- style: accumulators
  part: one_vs_all
  line: 40
  was: "        wanted[y.flatten() == digit] = 1"
  now: "        wanted[y.flatten() == digit] = digit"
  note: "the label itself as the target"
- style: accumulators
  part: one_vs_all
  line: 43
  was: "        classifiers[digit] = answer[0]"
  now: "        classifiers[digit] = theta"
  note: "the start is stored, not the result"
- style: accumulators
  part: one_vs_all
  line: 44
  was: "    return np.array(list(classifiers.values()))"
  now: "    return np.array(list(classifiers))"
  note: "keys in place of values"
- style: accumulators
  part: predict_one_vs_all
  line: 49
  was: "    best = np.full(len(X), -np.inf)"
  now: "    best = np.full(len(X), 0.0)"
  note: "negative scores can never win"
- style: accumulators
  part: predict_one_vs_all
  line: 52
  was: "        better = score > best"
  now: "        better = score > 0"
  note: "last positive classifier wins"
- style: annotated
  part: sigmoid
  line: 17
  was: "    decay = np.exp(-np.abs(z))"
  now: "    decay = np.exp(-z)"
  note: "absolute value missing"
- style: annotated
  part: sigmoid
  line: 18
  was: "    return np.where(z >= 0, 1 / (1 + decay), decay / (1 + decay))"
  now: "    return np.where(z <= 0, 1 / (1 + decay), decay / (1 + decay))"
  note: "branches swapped"
- style: annotated
  part: lr_cost_function
  line: 31
  was: "    truth = y.reshape(n_samples)"
  now: "    truth = y.T[0]"
  note: "first entry of rank-1 labels"
- style: annotated
  part: lr_cost_function
  line: 35
  was: "    mask[0] = 0.0"
  now: "    mask[-1] = 0.0"
  note: "last weight exempt, not the first"
- style: annotated
  part: lr_cost_function
  line: 39
  was: "    per_sample = np.logaddexp(0.0, logits) - truth * logits"
  now: "    per_sample = np.logaddexp(1.0, logits) - truth * logits"
  note: "logaddexp given 1 for 0"
- style: annotated
  part: lr_cost_function
  line: 40
  was: "    ridge = np.sum(mask * weights**2) * lambda_ / 2"
  now: "    ridge = np.sum(mask * weights) ** 2 * lambda_ / 2"
  note: "square of the sum"
- style: annotated
  part: lr_cost_function
  line: 44
  was: "    residual = sigmoid(logits) - truth"
  now: "    residual = sigmoid(logits - truth)"
  note: "labels inside the sigmoid"
- style: annotated
  part: lr_cost_function
  line: 46
  was: "    gradient += lambda_ / n_samples * mask * weights"
  now: "    gradient = lambda_ / n_samples * mask * weights"
  note: "penalty overwrites the gradient"
- style: annotated
  part: one_vs_all
  line: 55
  was: "        x0=np.zeros(features.shape[1]),"
  now: "        x0=np.zeros(features.shape[0]),"
  note: "start sized by the examples"
- style: annotated
  part: one_vs_all
  line: 58
  was: "        jac=True,"
  now: "        jac=False,"
  note: "optimiser not told of the gradient"
- style: annotated
  part: one_vs_all
  line: 66
  was: "    features = np.pad(X, ((0, 0), (1, 0)), constant_values=1)"
  now: "    features = np.pad(X, ((0, 0), (1, 0)))"
  note: "padded with zeros"
- style: annotated
  part: one_vs_all
  line: 69
  was: "        rows.append(_fit_binary(features, y == label, lambda_))"
  now: "        rows.append(_fit_binary(features, y != label, lambda_))"
  note: "targets inverted"
- style: annotated
  part: predict_one_vs_all
  line: 75
  was: "    intercepts = all_theta[:, 0]"
  now: "    intercepts = all_theta[0, 0]"
  note: "one intercept for every class"
- style: annotated
  part: predict_one_vs_all
  line: 77
  was: "    logits = X @ slopes.T + intercepts"
  now: "    logits = X @ slopes.T - intercepts"
  note: "intercepts subtracted"
- style: closures
  part: sigmoid
  line: 7
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * (1 + np.tanh(z))"
  note: "argument not halved"
- style: closures
  part: sigmoid
  line: 7
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * 1 + np.tanh(z / 2)"
  note: "sum not bracketed"
- style: closures
  part: lr_cost_function
  line: 19
  was: "        return -np.mean(target * np.log(p) + (1 - target) * np.log(1 - p))"
  now: "        return np.mean(target * np.log(p) + (1 - target) * np.log(1 - p))"
  note: "sign lost"
- style: closures
  part: lr_cost_function
  line: 19
  was: "        return -np.mean(target * np.log(p) + (1 - target) * np.log(1 - p))"
  now: "        return -np.sum(target * np.log(p) + (1 - target) * np.log(1 - p))"
  note: "sum for mean"
- style: closures
  part: lr_cost_function
  line: 22
  was: "        return 0.5 * lambda_ * np.linalg.norm(w[1:]) ** 2 / m"
  now: "        return 0.5 * lambda_ * np.linalg.norm(w[2:]) ** 2 / m"
  note: "first weight also skipped"
- style: closures
  part: lr_cost_function
  line: 25
  was: "        shrink = np.r_[0, w[1:]]"
  now: "        shrink = np.r_[1, w[1:]]"
  note: "one in place of the bias"
- style: closures
  part: lr_cost_function
  line: 26
  was: "        return (X.T @ (model(w) - target) + lambda_ * shrink) / m"
  now: "        return (X.T @ (model(w) - target) + lambda_ * w) / m"
  note: "bias penalised in the gradient"
- style: closures
  part: lr_cost_function
  line: 29
  was: "    return data_loss(flat) + penalty(flat), slope(flat).reshape(theta.shape)"
  now: "    return data_loss(flat) - penalty(flat), slope(flat).reshape(theta.shape)"
  note: "penalty subtracted"
- style: closures
  part: one_vs_all
  line: 39
  was: "            return lr_cost_function(w, design, target, lambda_)"
  now: "            return lr_cost_function(w, design, target, 0.1)"
  note: "lambda hard-coded"
- style: closures
  part: one_vs_all
  line: 45
  was: "        return minimize(make_objective(k), start, jac=True, method=\"TNC\").x"
  now: "        return minimize(make_objective(k), start, jac=True, method=\"TNC\").jac"
  note: "the gradient is kept, not the weights"
- style: closures
  part: one_vs_all
  line: 47
  was: "    return np.vstack([fit(k) for k in range(num_labels)])"
  now: "    return np.column_stack([fit(k) for k in range(num_labels)])"
  note: "result transposed"
- style: comprehensions
  part: sigmoid
  line: 8
  was: "    values = [1 / (1 + math.exp(-v)) for v in np.ravel(z)]"
  now: "    values = [1 / (1 + math.exp(-z)) for v in np.ravel(z)]"
  note: "math.exp on the whole array"
- style: comprehensions
  part: sigmoid
  line: 9
  was: "    return np.array(values).reshape(np.shape(z))"
  now: "    return np.array(values).reshape(-1, 1)"
  note: "shape not kept"
- style: comprehensions
  part: lr_cost_function
  line: 18
  was: "    squares = [w * w for w in ws[1:]]"
  now: "    squares = [w * w for w in ws]"
  note: "bias penalised in the cost"
- style: comprehensions
  part: lr_cost_function
  line: 19
  was: "    J = sum(costs) / m + lambda_ * sum(squares) / (2 * m)"
  now: "    J = sum(costs) / n + lambda_ * sum(squares) / (2 * m)"
  note: "mean over the features"
- style: comprehensions
  part: lr_cost_function
  line: 23
  was: "    extras = [lambda_ * ws[j] / m if j > 0 else 0 for j in range(n)]"
  now: "    extras = [lambda_ * ws[j] / m if j > 1 else 0 for j in range(n)]"
  note: "two weights escape the penalty"
- style: comprehensions
  part: lr_cost_function
  line: 24
  was: "    grad = np.array(slopes) + np.array(extras)"
  now: "    grad = np.array(slopes + extras)"
  note: "lists joined, not added"
- style: comprehensions
  part: one_vs_all
  line: 30
  was: "    targets = [np.array([float(t == k) for t in y.flat]) for k in range(num_labels)]"
  now: "    targets = [np.array([float(t >= k) for t in y.flat]) for k in range(num_labels)]"
  note: "this label or any later one"
- style: comprehensions
  part: one_vs_all
  line: 32
  was: "    fits = [fmin_l_bfgs_b(lr_cost_function, start, args=(A, t, lambda_)) for t in targets]"
  now: "    fits = [fmin_l_bfgs_b(lr_cost_function, start, args=(A, t, 0)) for t in targets]"
  note: "lambda ignored"
- style: comprehensions
  part: one_vs_all
  line: 33
  was: "    return np.array([fit[0] for fit in fits])"
  now: "    return np.array([fit[1] for fit in fits])"
  note: "the costs are kept, not the weights"
- style: comprehensions
  part: predict_one_vs_all
  line: 37
  was: "    table = [[w[0] + np.dot(w[1:], x) for w in all_theta] for x in X]"
  now: "    table = [[np.dot(w[1:], x) for w in all_theta] for x in X]"
  note: "intercept left out"
- style: comprehensions
  part: predict_one_vs_all
  line: 37
  was: "    table = [[w[0] + np.dot(w[1:], x) for w in all_theta] for x in X]"
  now: "    table = [[w[0] + np.dot(w[:-1], x) for w in all_theta] for x in X]"
  note: "weights misaligned"
- style: line_search
  part: lr_cost_function
  line: 11
  was: "    out[0] = 0"
  now: "    out[0:] = 0"
  note: "every weight zeroed"
- style: line_search
  part: lr_cost_function
  line: 17
  was: "    th, yy = theta.ravel(), y.ravel()"
  now: "    th, yy = theta.ravel(), y"
  note: "column labels not flattened"
- style: line_search
  part: lr_cost_function
  line: 18
  was: "    hx = sigmoid(dot(X, th))"
  now: "    hx = dot(X, sigmoid(th))"
  note: "sigmoid of the weights"
- style: line_search
  part: lr_cost_function
  line: 21
  was: "        -dot(yy, log(hx)) / m"
  now: "        -dot(yy, hx) / m"
  note: "log missing"
- style: line_search
  part: lr_cost_function
  line: 22
  was: "        - dot(1 - yy, log(1 - hx)) / m"
  now: "        - dot(yy - 1, log(1 - hx)) / m"
  note: "weights of the second term reversed"
- style: line_search
  part: lr_cost_function
  line: 25
  was: "    grad = dot(hx - yy, X) / m + lambda_ * th_reg / m"
  now: "    grad = dot(hx - yy, X) / m + lambda_ * th_reg / (2 * m)"
  note: "the half kept in the gradient"
- style: line_search
  part: lr_cost_function
  line: 25
  was: "    grad = dot(hx - yy, X) / m + lambda_ * th_reg / m"
  now: "    grad = dot((hx - yy) * hx * (1 - hx), X) / m + lambda_ * th_reg / m"
  note: "slope of the sigmoid applied again"
- style: line_search
  part: one_vs_all
  line: 35
  was: "        step = 2.0"
  now: "        step = 0.0001"
  note: "steps far too small"
- style: line_search
  part: one_vs_all
  line: 37
  was: "            trial = x - step * g"
  now: "            trial = x + step * g"
  note: "walks uphill"
- style: line_search
  part: one_vs_all
  line: 49
  was: "    Y = np.eye(num_labels)[y.ravel()]"
  now: "    Y = np.eye(num_labels)[y.ravel() - 1]"
  note: "labels taken as 1..K"
- style: line_search
  part: one_vs_all
  line: 53
  was: "    return Theta.T"
  now: "    return Theta"
  note: "result transposed"
- style: line_search
  part: predict_one_vs_all
  line: 57
  was: "    A = np.column_stack((ones(X.shape[0]), X))"
  now: "    A = np.column_stack((ones(X.shape[1]), X))"
  note: "ones sized by the features"
- style: line_search
  part: predict_one_vs_all
  line: 59
  was: "    return H.argmax(1)"
  now: "    print(H.argmax(1))"
  note: "printed, not returned"
- style: momentum
  part: sigmoid
  line: 6
  was: "    return ez / (ez + 1)"
  now: "    return ez / ez + 1"
  note: "denominator not bracketed"
- style: momentum
  part: lr_cost_function
  line: 16
  was: "    loss = -np.log(likelihood).mean()"
  now: "    loss = -np.log(likelihood + 0.01).mean()"
  note: "large epsilon in the log"
- style: momentum
  part: lr_cost_function
  line: 16
  was: "    loss = -np.log(likelihood).mean()"
  now: "    loss = -np.log10(likelihood).mean()"
  note: "base-10 logarithm"
- style: momentum
  part: one_vs_all
  line: 29
  was: "    beta = 0.8"
  now: "    beta = 1.0"
  note: "momentum never decays"
- style: momentum
  part: one_vs_all
  line: 36
  was: "            if np.abs(dw).max() < 1e-5:"
  now: "            if np.abs(dw).max() > 1e-5:"
  note: "stopping test reversed"
- style: momentum
  part: predict_one_vs_all
  line: 45
  was: "    Xb = np.ones((N, D + 1))"
  now: "    Xb = np.zeros((N, D + 1))"
  note: "intercept multiplied by zero"
- style: octave_port
  part: sigmoid
  line: 11
  was: "    g = 1.0 / (1.0 + np.exp(-z))"
  now: "    g = 1.0 / (1.0 + np.exp(z))"
  note: "minus lost in the exponent"
- style: octave_port
  part: lr_cost_function
  line: 26
  was: "    h = sigmoid(X.dot(theta))"
  now: "    h = sigmoid(X * theta)"
  note: "Octave's star as a matrix product"
- style: octave_port
  part: lr_cost_function
  line: 29
  was: "    temp[0] = 0  # the bias is not regularised"
  now: "    temp[1] = 0  # the bias is not regularised"
  note: "Octave's index for the bias"
- style: octave_port
  part: lr_cost_function
  line: 31
  was: "    J = (1 / m) * np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h))"
  now: "    J = (1 / m) * np.sum(-y * np.log(h) + (1 - y) * np.log(1 - h))"
  note: "second term has the wrong sign"
- style: octave_port
  part: lr_cost_function
  line: 31
  was: "    J = (1 / m) * np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h))"
  now: "    j = (1 / m) * np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h))"
  note: "cost stored under another name, so the placeholder stays"
- style: octave_port
  part: lr_cost_function
  line: 32
  was: "    J = J + (lambda_ / (2 * m)) * np.sum(np.square(temp))"
  now: "    J = J + (lambda_ / 2 * m) * np.sum(np.square(temp))"
  note: "2m not bracketed"
- style: octave_port
  part: lr_cost_function
  line: 34
  was: "    grad = (1 / m) * X.T.dot(h - y)"
  now: "    grad = (1 / m) * X.T.dot(y - h)"
  note: "error reversed"
- style: octave_port
  part: lr_cost_function
  line: 35
  was: "    grad = grad + (lambda_ / m) * temp"
  now: "    grad = grad + (lambda_ / m) * np.sum(temp)"
  note: "penalty summed to one number"
- style: octave_port
  part: one_vs_all
  line: 45
  was: "    X = np.concatenate([np.ones((m, 1)), X], axis=1)"
  now: "    X = np.concatenate([np.zeros((m, 1)), X], axis=1)"
  note: "a column of zeros"
- style: octave_port
  part: one_vs_all
  line: 48
  was: "    for c in range(num_labels):"
  now: "    for c in range(1, num_labels):"
  note: "loop starts at 1"
- style: octave_port
  part: one_vs_all
  line: 50
  was: "        options = {\"maxiter\": 50}"
  now: "        options = {\"maxiter\": 1}"
  note: "one iteration only"
- style: octave_port
  part: one_vs_all
  line: 59
  was: "        all_theta[c, :] = res.x"
  now: "        all_theta[c, :] = initial_theta"
  note: "the start is stored, not the result"
- style: octave_port
  part: predict_one_vs_all
  line: 72
  was: "    p = np.argmax(probs, axis=1)"
  now: "    p = np.max(probs, axis=1)"
  note: "the probability, not its label"
- style: split_cost_gradient
  part: sigmoid
  line: 9
  was: "    return 1 / denominator"
  now: "    return 1 // denominator"
  note: "floor division"
- style: split_cost_gradient
  part: lr_cost_function
  line: 17
  was: "    reg = lam / (2 * m) * np.matmul(theta[1:], theta[1:])"
  now: "    reg = lam / m * np.matmul(theta[1:], theta[1:])"
  note: "the half is missing"
- style: split_cost_gradient
  part: lr_cost_function
  line: 18
  was: "    return -(first + second) / m + reg"
  now: "    return -(first - second) / m + reg"
  note: "terms subtracted"
- style: split_cost_gradient
  part: lr_cost_function
  line: 25
  was: "    grad[1:] = grad[1:] + lam / m * theta[1:]"
  now: "    grad[1:] = grad[1:] - lam / m * theta[1:]"
  note: "penalty subtracted"
- style: split_cost_gradient
  part: lr_cost_function
  line: 31
  was: "    labels = np.ravel(y)"
  now: "    labels = y.reshape(-1, 1)"
  note: "column labels against rank-1 predictions"
- style: split_cost_gradient
  part: lr_cost_function
  line: 33
  was: "    grad = gradient_reg(t, X, labels, lambda_)"
  now: "    grad = gradient_reg(t, X, labels, 0)"
  note: "gradient taken without a penalty"
- style: split_cost_gradient
  part: one_vs_all
  line: 40
  was: "    X1 = np.insert(X, 0, values=np.ones(rows), axis=1)"
  now: "    X1 = np.insert(X, 1, values=np.ones(rows), axis=1)"
  note: "ones inserted as the second column"
- style: split_cost_gradient
  part: one_vs_all
  line: 43
  was: "        y_i = np.array([1 if label == i else 0 for label in y.ravel()])"
  now: "        y_i = np.array([0 if label == i else 1 for label in y.ravel()])"
  note: "targets inverted"
- style: split_cost_gradient
  part: one_vs_all
  line: 44
  was: "        theta0 = np.zeros(params + 1)"
  now: "        theta0 = np.zeros(params)"
  note: "no weight for the intercept"
- style: split_cost_gradient
  part: one_vs_all
  line: 45
  was: "        args = (X1, y_i, lambda_)"
  now: "        args = (X1, y.ravel(), lambda_)"
  note: "raw labels as targets"
- style: split_cost_gradient
  part: predict_one_vs_all
  line: 52
  was: "    X1 = np.insert(X, 0, values=1, axis=1)"
  now: "    X1 = np.insert(X, 0, values=0, axis=1)"
  note: "intercept multiplied by zero"
- style: step_by_step
  part: sigmoid
  line: 9
  was: "    answer = np.divide(1, bottom)"
  now: "    answer = np.divide(bottom, 1)"
  note: "fraction upside down"
- style: step_by_step
  part: lr_cost_function
  line: 17
  was: "    y_col = np.reshape(y, (-1, 1))"
  now: "    y_col = np.transpose(y)"
  note: "transposing does not make a column"
- style: step_by_step
  part: lr_cost_function
  line: 25
  was: "    log_not_h = np.log(1 - h)"
  now: "    log_not_h = np.log(1 + h)"
  note: "plus inside the log"
- style: step_by_step
  part: lr_cost_function
  line: 32
  was: "    extra_cost = factor / 2 * np.sum(np.power(rest, 2))"
  now: "    extra_cost = factor / 2 * np.power(rest, 2)"
  note: "squares never summed"
- style: step_by_step
  part: lr_cost_function
  line: 36
  was: "    difference = h - y_col"
  now: "    difference = z - y_col"
  note: "scores in place of probabilities"
- style: step_by_step
  part: lr_cost_function
  line: 38
  was: "    grad_first = plain_grad[:1]"
  now: "    grad_first = theta_col[:1]"
  note: "the bias itself as its gradient"
- style: step_by_step
  part: one_vs_all
  line: 50
  was: "    all_theta = np.empty((0, n + 1))"
  now: "    all_theta = np.zeros((1, n + 1))"
  note: "a spare first row"
- style: step_by_step
  part: one_vs_all
  line: 52
  was: "    while current < num_labels:"
  now: "    while current <= num_labels:"
  note: "one class too many"
- style: step_by_step
  part: predict_one_vs_all
  line: 69
  was: "    chances = sigmoid(z)"
  now: "    chances = np.round(sigmoid(z))"
  note: "rounded before comparing"
- style: terse
  part: one_vs_all
  line: 18
  was: "    A = np.c_[np.ones(len(X)), X]"
  now: "    A = np.c_[X, np.ones(len(X))]"
  note: "ones column last"
- style: temporaries
  part: lr_cost_function
  line: 35
  was: "    penalty_gradient = lambda_ * penalised_weights / num_examples"
  now: "    penalty_gradient = lambda_ * weights / num_examples"
  note: "bias penalised in the gradient"
- style: loops
  part: lr_cost_function
  line: 29
  was: "            J -= math.log(1 - h)"
  now: "            J += math.log(1 - h)"
  note: "sign of the negative class"
- style: columns
  part: sigmoid
  line: 9
  was: "    g = 1.0 / (1.0 + np.exp(-1.0 * z))"
  now: "    g = 1.0 / (1.0 + np.exp(-1.0) * (z))"
  note: "exp closed before z"
- style: columns
  part: one_vs_all
  line: 31
  was: "    X = np.hstack((np.ones((m, 1)), X))"
  now: "    X = np.vstack((np.ones((m, 1)), X))"
  note: "stacked the wrong way"
- style: matrix
  part: lr_cost_function
  line: 15
  was: "    first = np.multiply(-y, np.log(sigmoid(X * theta.T)))"
  now: "    first = np.multiply(y, np.log(sigmoid(X * theta.T)))"
  note: "minus lost on the first term"
- style: matrix
  part: lr_cost_function
  line: 16
  was: "    second = np.multiply(1 - y, np.log(1 - sigmoid(X * theta.T)))"
  now: "    second = np.multiply(1 - y, np.log(sigmoid(1 - X * theta.T)))"
  note: "one minus inside the sigmoid"
- style: matrix
  part: one_vs_all
  line: 31
  was: "    X = np.insert(X, 0, values=np.ones(rows), axis=1)"
  now: "    X = np.insert(X, 1, values=np.ones(rows), axis=1)"
  note: "ones inserted at column 1"
- style: einsum
  part: lr_cost_function
  line: 11
  was: "    m = t.size"
  now: "    m = w.size"
  note: "m taken from the weights"
- style: einsum
  part: lr_cost_function
  line: 16
  was: "    grad = np.einsum(\"ij,i->j\", X, sigmoid(z) - t) / m + lambda_ / m * keep * w"
  now: "    grad = np.einsum(\"ij,i->j\", X, sigmoid(z - t)) / m + lambda_ / m * keep * w"
  note: "labels inside the sigmoid"
- style: einsum
  part: one_vs_all
  line: 21
  was: "    design = np.pad(X.astype(float), ((0, 0), (1, 0)), constant_values=1)"
  now: "    design = np.pad(X.astype(float), ((0, 0), (1, 0)))"
  note: "padded with zeros"
- style: clipped
  part: lr_cost_function
  line: 5
  was: "EPS = 1e-12"
  now: "EPS = 1e-1"
  note: "clipping far too tight"
- style: clipped
  part: one_vs_all
  line: 6
  was: "MAX_ITER = 50"
  now: "MAX_ITER = 1"
  note: "one iteration left in from a trial"
- style: clipped
  part: sigmoid
  line: 12
  was: "    return expit(np.asarray(z, dtype=float))"
  now: "    return expit(-np.asarray(z, dtype=float))"
  note: "negated although expit does it"
- style: clipped
  part: sigmoid
  line: 12
  was: "    return expit(np.asarray(z, dtype=float))"
  now: "    return expit(np.asarray(z, dtype=int))"
  note: "input cast to integers"
- style: clipped
  part: lr_cost_function
  line: 17
  was: "    coef = np.array(theta, dtype=float).ravel()"
  now: "    coef = np.asarray(theta, dtype=float).ravel()"
  note: "no copy, so the caller's theta is zeroed"
- style: clipped
  part: lr_cost_function
  line: 22
  was: "    safe = np.clip(proba, EPS, 1 - EPS)"
  now: "    safe = np.clip(proba, 1 - EPS, EPS)"
  note: "clip bounds swapped"
- style: clipped
  part: lr_cost_function
  line: 23
  was: "    loss = -np.mean(target * np.log(safe) + (1 - target) * np.log1p(-safe))"
  now: "    loss = -np.mean(target * np.log(safe) + (1 - target) * np.log1p(1 - safe))"
  note: "log1p adds the one already"
- style: clipped
  part: lr_cost_function
  line: 26
  was: "    loss += lambda_ * np.linalg.norm(coef) ** 2 / (2 * n_samples)"
  now: "    loss += lambda_ * np.linalg.norm(coef) / (2 * n_samples)"
  note: "norm not squared"
- style: clipped
  part: lr_cost_function
  line: 28
  was: "    grad += lambda_ / n_samples * coef"
  now: "    grad = lambda_ / n_samples * coef"
  note: "penalty overwrites the gradient"
- style: clipped
  part: one_vs_all
  line: 40
  was: "            args=(Xb, y == label, lambda_),"
  now: "            args=(y == label, Xb, lambda_),"
  note: "X and y swapped"
- style: clipped
  part: one_vs_all
  line: 45
  was: "        weights[label] = res.x"
  now: "        weights[label] = res.jac"
  note: "final gradient stored"
- style: clipped
  part: predict_one_vs_all
  line: 51
  was: "    Xb = np.column_stack([np.ones(len(X)), X])"
  now: "    Xb = np.column_stack([X, np.ones(len(X))])"
  note: "ones column last"
- style: helpers
  part: sigmoid
  line: 6
  was: "    return np.exp(-z)"
  now: "    return np.exp(z)"
  note: "minus missing"
- style: helpers
  part: lr_cost_function
  line: 14
  was: "    return sigmoid(np.matmul(X, theta))"
  now: "    return np.matmul(X, sigmoid(theta))"
  note: "sigmoid applied to theta"
- style: helpers
  part: lr_cost_function
  line: 18
  was: "    rest = np.copy(theta)"
  now: "    rest = theta"
  note: "copy missing"
- style: helpers
  part: lr_cost_function
  line: 20
  was: "    return rest"
  now: "    return theta"
  note: "helper returns its argument"
- style: helpers
  part: lr_cost_function
  line: 24
  was: "    return np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h))"
  now: "    return np.mean(-y * np.log(h) - 1 - y * np.log(1 - h))"
  note: "1 - y not bracketed"
- style: helpers
  part: lr_cost_function
  line: 28
  was: "    penalty = lambda_ / (2 * len(y)) * np.sum(np.square(_without_bias(theta)))"
  now: "    penalty = lambda_ / (2 * len(y)) * np.square(np.sum(_without_bias(theta)))"
  note: "square of the sum"
- style: helpers
  part: lr_cost_function
  line: 38
  was: "    args = (theta.ravel(), X, y.ravel(), lambda_)"
  now: "    args = (theta.ravel(), X, y.T[0], lambda_)"
  note: "y.T[0] on a rank-1 y"
- style: helpers
  part: one_vs_all
  line: 47
  was: "    start = np.zeros(X.shape[1])"
  now: "    start = np.zeros(X.shape[0])"
  note: "one weight per example"
- style: helpers
  part: one_vs_all
  line: 48
  was: "    return fmin_cg(_cost, start, _gradient, (X, y, lambda_), maxiter=50, disp=False)"
  now: "    fmin_cg(_cost, start, _gradient, (X, y, lambda_), maxiter=50, disp=False)"
  note: "helper returns nothing"
- style: helpers
  part: one_vs_all
  line: 54
  was: "        rows.append(_train_one(_add_ones(X), (y.ravel() == c) * 1.0, lambda_))"
  now: "        rows.append(_train_one(X, (y.ravel() == c) * 1.0, lambda_))"
  note: "no ones column"
- style: helpers
  part: one_vs_all
  line: 55
  was: "    return np.vstack(rows)"
  now: "        return np.vstack(rows)"
  note: "return inside the loop"
- style: helpers
  part: predict_one_vs_all
  line: 59
  was: "    per_class = [_hypothesis(theta, _add_ones(X)) for theta in all_theta]"
  now: "    per_class = [_hypothesis(_add_ones(X), theta) for theta in all_theta]"
  note: "helper's arguments swapped"
- style: helpers
  part: predict_one_vs_all
  line: 60
  was: "    return np.argmax(per_class, axis=0)"
  now: "    return np.argmax(per_class, axis=1)"
  note: "wrong axis"
- style: model_class
  part: lr_cost_function
  line: 23
  was: "        ridge = self.strength * w[1:].dot(w[1:]) / 2"
  now: "        ridge = self.strength * w[:-1].dot(w[:-1]) / 2"
  note: "last weight spared, not the first"
- style: model_class
  part: one_vs_all
  line: 34
  was: "        self.w = result.x"
  now: "        w = result.x"
  note: "self missing"
- style: camel_case
  part: sigmoid
  line: 11
  was: "    g = 1 / (1 + np.exp(-z))"
  now: "    g = 1 / (1 - np.exp(-z))"
  note: "minus in the denominator"
- style: camel_case
  part: one_vs_all
  line: 41
  was: "    allTheta = np.zeros((numLabels, n + 1))"
  now: "    allTheta = np.zeros((numLabels, n))"
  note: "no room for the intercept"
- style: debug_prints
  part: lr_cost_function
  line: 17
  was: "    th = theta.flatten()"
  now: "    th = theta"
  note: "column theta not flattened"
- style: debug_prints
  part: one_vs_all
  line: 44
  was: "            lr_cost_function, np.zeros(X2.shape[1]), (X2, y2, lambda_), method=\"TNC\", jac=True"
  now: "            lr_cost_function, np.zeros(X2.shape[1]), (X2, y, lambda_), method=\"TNC\", jac=True"
  note: "original labels passed"
- style: debug_prints
  part: predict_one_vs_all
  line: 55
  was: "    X2 = np.ones((X.shape[0], X.shape[1] + 1))"
  now: "    X2 = np.zeros((X.shape[0], X.shape[1] + 1))"
  note: "zeros for the ones column"
- style: multiline
  part: sigmoid
  line: 7
  was: "        1.0 + np.exp(-np.asarray(z, dtype=np.float64)),"
  now: "        np.exp(1.0 - np.asarray(z, dtype=np.float64)),"
  note: "the one moved into the exponent"
- style: multiline
  part: lr_cost_function
  line: 18
  was: "    observed_outcomes = y.reshape(-1, 1)"
  now: "    observed_outcomes = y.reshape(-1)"
  note: "rank-1 y against a column"
- style: multiline
  part: lr_cost_function
  line: 24
  was: "        - np.mean((1 - observed_outcomes) * np.log(1 - predicted_probabilities))"
  now: "        - np.mean((1 - observed_outcomes) * np.log(predicted_probabilities))"
  note: "one minus missing in the second log"
- style: multiline
  part: lr_cost_function
  line: 25
  was: "        + lambda_ * np.sum(parameter_column[1:] ** 2) / (2 * number_of_examples)"
  now: "        + np.sum(parameter_column[1:] ** 2) / (2 * number_of_examples)"
  note: "lambda missing from the penalty"
- style: multiline
  part: lr_cost_function
  line: 28
  was: "        (predicted_probabilities - observed_outcomes) * X,"
  now: "        predicted_probabilities - observed_outcomes * X,"
  note: "error not bracketed"
- style: multiline
  part: lr_cost_function
  line: 33
  was: "            [0.0],"
  now: "            [1.0],"
  note: "one in the bias slot"
- style: multiline
  part: one_vs_all
  line: 51
  was: "        axis=1,"
  now: "        axis=0,"
  note: "joined along the rows"
- style: multiline
  part: one_vs_all
  line: 60
  was: "                    (y == current_label).astype(float),"
  now: "                    (y >= current_label).astype(float),"
  note: "higher labels count as positive"
- style: multiline
  part: one_vs_all
  line: 61
  was: "                    lambda_,"
  now: "                    lambda_ / len(y),"
  note: "lambda divided by m twice"
- style: multiline
  part: predict_one_vs_all
  line: 77
  was: "    return np.argmax("
  now: "    return np.argmin("
  note: "least likely class"
- style: multiline
  part: predict_one_vs_all
  line: 78
  was: "        sigmoid(augmented_features @ all_theta.T),"
  now: "        sigmoid(augmented_features * all_theta.T),"
  note: "star as a matrix product"
- style: descent
  part: lr_cost_function
  line: 17
  was: "    cost = -1 / m * np.sum(y * np.log(a) + (1 - y) * np.log(1 - a))"
  now: "    cost = -1 // m * np.sum(y * np.log(a) + (1 - y) * np.log(1 - a))"
  note: "floor division"
- style: descent
  part: predict_one_vs_all
  line: 49
  was: "        predictions.append(probs.index(max(probs)))"
  now: "    predictions.append(probs.index(max(probs)))"
  note: "appended after the loop"
- style: batch_descent
  part: one_vs_all
  line: 38
  was: "        dW = (np.dot(dZ, X) + lambda_ * W) / m"
  now: "        dW = np.dot(dZ, X) + lambda_ * W / m"
  note: "only the penalty divided by m"
- style: batch_descent
  part: one_vs_all
  line: 41
  was: "        b -= learning_rate * db"
  now: "    b -= learning_rate * db"
  note: "intercept updated after the loop"
- style: newton
  part: lr_cost_function
  line: 13
  was: "    L[0, 0] = 0"
  now: "    L[1, 1] = 0"
  note: "1-based index for the bias"
- style: newton
  part: lr_cost_function
  line: 25
  was: "    score = X.T @ (mu - positive) + R @ beta"
  now: "    score = X @ (mu - positive) + R @ beta"
  note: "transpose missing"
- style: accumulators
  part: sigmoid
  line: 8
  was: "        g[index] = 1 / (1 + np.exp(-value))"
  now: "        g[index] = 1 / (1 + np.e) ** -value"
  note: "the power covers the whole sum"
- style: accumulators
  part: lr_cost_function
  line: 24
  was: "        grad += (h - y[i]) * x"
  now: "        grad += h - y[i] * x"
  note: "error not bracketed"
- style: accumulators
  part: lr_cost_function
  line: 28
  was: "        J += lambda_ / 2 * w[j] ** 2"
  now: "        J += 1 / 2 * w[j] ** 2"
  note: "lambda missing"
- style: accumulators
  part: lr_cost_function
  line: 29
  was: "        grad[j] += lambda_ * w[j]"
  now: "        grad += lambda_ * w[j]"
  note: "penalty added to every entry"
- style: annotated
  part: lr_cost_function
  line: 39
  was: "    per_sample = np.logaddexp(0.0, logits) - truth * logits"
  now: "    per_sample = np.logaddexp(0.0, -logits) - truth * logits"
  note: "two forms of the loss mixed"
- style: annotated
  part: lr_cost_function
  line: 41
  was: "    cost = (per_sample.sum() + ridge) / n_samples"
  now: "    cost = per_sample.sum() + ridge / n_samples"
  note: "numerator not bracketed"
- style: annotated
  part: lr_cost_function
  line: 45
  was: "    gradient = (residual[:, None] * X).mean(axis=0)"
  now: "    gradient = (residual[:, None] * X).sum(axis=0)"
  note: "gradient not averaged"
- style: annotated
  part: one_vs_all
  line: 56
  was: "        args=(features, positive.astype(float), strength),"
  now: "        args=(features, positive.astype(float),),"
  note: "lambda not passed"
- style: closures
  part: lr_cost_function
  line: 22
  was: "        return 0.5 * lambda_ * np.linalg.norm(w[1:]) ** 2 / m"
  now: "        return 0.5 * lambda_ * np.linalg.norm(w[1:]) / m"
  note: "norm not squared"
- style: closures
  part: lr_cost_function
  line: 26
  was: "        return (X.T @ (model(w) - target) + lambda_ * shrink) / m"
  now: "        return (X.T @ (model(w) - target) + lambda_ * shrink / m)"
  note: "only the penalty is divided by m"
- style: closures
  part: one_vs_all
  line: 33
  was: "    design = np.c_[np.ones(len(X)), X]"
  now: "    design = np.c_[X, np.ones(len(X))]"
  note: "ones column last"
- style: closures
  part: one_vs_all
  line: 36
  was: "        target = np.where(y == k, 1.0, 0.0)"
  now: "        target = np.where(y == k, 1.0, -1.0)"
  note: "targets of plus and minus one"
- style: closures
  part: predict_one_vs_all
  line: 52
  was: "        scores = all_theta @ np.r_[1, x]"
  now: "        scores = all_theta @ np.r_[x, 1]"
  note: "the one goes last"
- style: closures
  part: predict_one_vs_all
  line: 55
  was: "    return np.array([best_label(x) for x in X])"
  now: "    return np.array([best_label(x) for x in X.T])"
  note: "walks the columns"
- style: comprehensions
  part: lr_cost_function
  line: 13
  was: "    m, n = X.shape"
  now: "    n, m = X.shape"
  note: "sizes swapped"
- style: comprehensions
  part: lr_cost_function
  line: 17
  was: "    costs = [-np.log(h) if t == 1 else -np.log(1 - h) for h, t in zip(hs, ys, strict=True)]"
  now: "    costs = [-np.log(h) if t == 0 else -np.log(1 - h) for h, t in zip(hs, ys, strict=True)]"
  note: "the two cases swapped"
- style: comprehensions
  part: lr_cost_function
  line: 22
  was: "    slopes = [sum(errors[i] * X[i, j] for i in range(m)) / m for j in range(n)]"
  now: "    slopes = [sum(errors[i] * X[i, j] for i in range(1, m)) / m for j in range(n)]"
  note: "first example skipped"
- style: comprehensions
  part: one_vs_all
  line: 30
  was: "    targets = [np.array([float(t == k) for t in y.flat]) for k in range(num_labels)]"
  now: "    targets = [np.array([float(t == k) for t in y.flat]) for k in range(10)]"
  note: "ten classes hard-coded"
- style: comprehensions
  part: one_vs_all
  line: 31
  was: "    start = np.zeros(len(A[0]))"
  now: "    start = np.zeros(len(A))"
  note: "one weight for each example"
- style: comprehensions
  part: predict_one_vs_all
  line: 38
  was: "    return np.array([scores.index(max(scores)) for scores in table])"
  now: "    return np.array([max(scores) for scores in table])"
  note: "the score, not its label"
- style: line_search
  part: sigmoid
  line: 6
  was: "    return (1 + exp(-z)) ** -1"
  now: "    return (1 + -exp(z)) ** -1"
  note: "minus outside the exponential"
- style: line_search
  part: sigmoid
  line: 6
  was: "    return (1 + exp(-z)) ** -1"
  now: "    return (1 + exp(-z)) * -1"
  note: "product for power"
- style: line_search
  part: lr_cost_function
  line: 19
  was: "    th_reg = without_bias(th)"
  now: "    th_reg = th"
  note: "bias penalised"
- style: line_search
  part: lr_cost_function
  line: 23
  was: "        + lambda_ * dot(th_reg, th_reg) / (2 * m)"
  now: "        + lambda_**2 * dot(th_reg, th_reg) / (2 * m)"
  note: "lambda squared"
- style: line_search
  part: one_vs_all
  line: 33
  was: "        if np.linalg.norm(g) < tol:"
  now: "        if np.sum(g) < tol:"
  note: "signed sum as the stopping test"
- style: line_search
  part: predict_one_vs_all
  line: 58
  was: "    H = dot(A, all_theta.T)"
  now: "    H = dot(A, all_theta.reshape(A.shape[1], -1))"
  note: "reshape as a transpose"
- style: momentum
  part: sigmoid
  line: 5
  was: "    ez = np.e**z"
  now: "    ez = np.e * z"
  note: "product for power"
- style: momentum
  part: lr_cost_function
  line: 15
  was: "    likelihood = p**t * (1 - p) ** (1 - t)"
  now: "    likelihood = p**t + (1 - p) ** (1 - t)"
  note: "likelihoods added"
- style: momentum
  part: lr_cost_function
  line: 17
  was: "    loss += lambda_ * (w @ w - w[0] ** 2) / 2 / N"
  now: "    loss += lambda_ * (w @ w - w[0] ** 2) / 2 * N"
  note: "multiplied by the count"
- style: momentum
  part: lr_cost_function
  line: 19
  was: "    dw += lambda_ * w / N"
  now: "    dw += lambda_ * w"
  note: "penalty not divided by m"
- style: momentum
  part: lr_cost_function
  line: 21
  was: "    return loss, dw.reshape(theta.shape)"
  now: "    return dw.reshape(theta.shape), loss"
  note: "results in the wrong order"
- style: momentum
  part: one_vs_all
  line: 27
  was: "    Xb[:, 1:] = X"
  now: "    Xb[:, :-1] = X"
  note: "ones column last"
- style: momentum
  part: one_vs_all
  line: 35
  was: "            _, dw = lr_cost_function(W[k], Xb, t, lambda_)"
  now: "            _, dw = lr_cost_function(W[0], Xb, t, lambda_)"
  note: "gradient of the first classifier"
- style: momentum
  part: predict_one_vs_all
  line: 48
  was: "    return ranking[:, 0]"
  now: "    return ranking[:, -1]"
  note: "wrong end of the ranking"
- style: octave_port
  part: sigmoid
  line: 11
  was: "    g = 1.0 / (1.0 + np.exp(-z))"
  now: "    g = 1.0 / (1.0 - np.exp(-z))"
  note: "minus for plus in the denominator"
- style: octave_port
  part: one_vs_all
  line: 54
  was: "            (X, (y == c) * 1.0, lambda_),"
  now: "            (X, (y == c + 1) * 1.0, lambda_),"
  note: "labels taken as 1..K"
- style: octave_port
  part: predict_one_vs_all
  line: 71
  was: "    probs = sigmoid(X.dot(all_theta.T))"
  now: "    probs = sigmoid(X.dot(all_theta))"
  note: "transpose missing"
- style: octave_port
  part: predict_one_vs_all
  line: 72
  was: "    p = np.argmax(probs, axis=1)"
  now: "    p = np.argmax(probs, axis=1) + 1"
  note: "labels counted from 1"
- style: split_cost_gradient
  part: sigmoid
  line: 8
  was: "    denominator = 1 + np.exp(-1 * z)"
  now: "    denominator = 1 + np.exp(-1) * z"
  note: "bracket closed too early"
- style: split_cost_gradient
  part: lr_cost_function
  line: 13
  was: "    m = len(y)"
  now: "    m = len(theta)"
  note: "m counts the weights"
- style: split_cost_gradient
  part: lr_cost_function
  line: 23
  was: "    h = sigmoid(np.matmul(X, theta))"
  now: "    h = np.matmul(X, theta)"
  note: "no sigmoid in the gradient"
- style: split_cost_gradient
  part: one_vs_all
  line: 47
  was: "        all_theta[i, :] = best"
  now: "        all_theta[i - 1, :] = best"
  note: "rows shifted by one"
- style: split_cost_gradient
  part: predict_one_vs_all
  line: 54
  was: "    h_argmax = np.argmax(h, axis=1)"
  now: "    h_argmax = np.argmax(h, axis=0)"
  note: "wrong axis"
- style: step_by_step
  part: sigmoid
  line: 7
  was: "    power = np.exp(minus_z)"
  now: "    power = np.exp(z)"
  note: "the negated value is not used"
- style: step_by_step
  part: lr_cost_function
  line: 27
  was: "    when_zero = np.multiply(1 - y_col, log_not_h)"
  now: "    when_zero = np.multiply(1 - y_col, log_h)"
  note: "the same log in both terms"
- style: step_by_step
  part: lr_cost_function
  line: 39
  was: "    grad_rest = plain_grad[1:] + factor * rest"
  now: "    grad_rest = plain_grad[1:] + lambda_ * rest"
  note: "penalty not divided by m"
- style: step_by_step
  part: one_vs_all
  line: 49
  was: "    X_new = np.append(ones, X, axis=1)"
  now: "    X_new = np.append(ones, X, axis=0)"
  note: "joined along the wrong axis"
- style: step_by_step
  part: one_vs_all
  line: 51
  was: "    current = 0"
  now: "    current = 1"
  note: "labels start at 1"
- style: step_by_step
  part: predict_one_vs_all
  line: 67
  was: "    X_new = np.append(ones, X, axis=1)"
  now: "    X_new = np.append(X, ones, axis=1)"
  note: "ones column last"
- style: step_by_step
  part: predict_one_vs_all
  line: 70
  was: "    winners = np.argmax(chances, 0)"
  now: "    winners = np.argmax(chances, 1)"
  note: "wrong axis"
- style: course_template
  part: sigmoid
  line: 13
  was: "    exp_term = np.exp(-z)"
  now: "    exp_term = np.exp(z)"
  note: "minus sign left out of the exponent"
- style: course_template
  part: sigmoid
  line: 14
  was: "    g = 1 / (1 + exp_term)"
  now: "    g = 1 / (1 - exp_term)"
  note: "minus for plus in the denominator"
- style: course_template
  part: lr_cost_function
  line: 25
  was: "    m = len(y)"
  now: "    m = len(theta)"
  note: "m counts the weights"
- style: course_template
  part: lr_cost_function
  line: 27
  was: "    y = y.ravel()"
  now: "    y.ravel()"
  note: "result of ravel thrown away"
- style: course_template
  part: lr_cost_function
  line: 35
  was: "    term1 = np.dot(-y, np.log(hyp))"
  now: "    term1 = np.dot(y, np.log(hyp))"
  note: "sign of the first term lost"
- style: course_template
  part: lr_cost_function
  line: 36
  was: "    term2 = np.dot(1 - y, np.log(1 - hyp))"
  now: "    term2 = np.dot(1 - y, 1 - np.log(hyp))"
  note: "one minus the log, for the log of one minus"
- style: course_template
  part: lr_cost_function
  line: 37
  was: "    reg_term = (lambda_ / (2 * m)) * np.dot(params[1:], params[1:])"
  now: "    reg_term = (lambda_ / 2 * m) * np.dot(params[1:], params[1:])"
  note: "2m not bracketed"
- style: course_template
  part: lr_cost_function
  line: 38
  was: "    J = (term1 - term2) / m + reg_term"
  now: "    J = term1 - term2 / m + reg_term"
  note: "only the second term is averaged"
- style: course_template
  part: lr_cost_function
  line: 40
  was: "    grad[0] = (1 / m) * np.dot(hyp - y, X[:, 0])"
  now: "    grad[0] = (1 / m) * np.dot(hyp - y, X[:, 1])"
  note: "first column counted from 1"
- style: course_template
  part: lr_cost_function
  line: 41
  was: "    grad[1:] = (1 / m) * np.dot(hyp - y, X[:, 1:]) + (lambda_ / m) * params[1:]"
  now: "    grad[1:] = (1 / m) * np.dot(hyp - y, X[:, 1:]) + (lambda_ / m) * np.sum(params[1:])"
  note: "gradient penalty summed to one number"
- style: course_template
  part: one_vs_all
  line: 54
  was: "    all_theta = np.zeros((num_labels, n + 1))"
  now: "    all_theta = np.zeros((10, n + 1))"
  note: "ten classes hard-coded"
- style: course_template
  part: one_vs_all
  line: 60
  was: "    for i in range(num_labels):"
  now: "    for i in range(1, num_labels):"
  note: "loop starts at label 1"
- style: course_template
  part: one_vs_all
  line: 62
  was: "        y_i = (y == i).astype(int)"
  now: "        y_i = (y == i + 1).astype(int)"
  note: "labels taken as 1 to K"
- style: course_template
  part: one_vs_all
  line: 65
  was: "                                args=(X, y_i, lambda_),"
  now: "                                args=(X, y, lambda_),"
  note: "raw labels passed to the optimiser"
- style: course_template
  part: one_vs_all
  line: 66
  was: "                                jac=True,"
  now: "                                jac=False,"
  note: "optimiser not told that the gradient is returned"
- style: course_template
  part: one_vs_all
  line: 69
  was: "        all_theta[i] = res.x"
  now: "        all_theta[i] = initial_theta"
  note: "starting point stored in place of the result"
- style: course_template
  part: predict_one_vs_all
  line: 84
  was: "    X = np.hstack([np.ones((m, 1)), X])"
  now: "    X = np.hstack([X, np.ones((m, 1))])"
  note: "ones column put last"
- style: course_template
  part: predict_one_vs_all
  line: 89
  was: "        p[i] = np.argmax(all_probs[i, :])"
  now: "        p[i] = np.max(all_probs[i, :])"
  note: "max for argmax"
- style: course_template
  part: predict_one_vs_all
  line: 91
  was: "    return p"
  now: "        return p"
  note: "return indented into the loop"
- style: dot_chains
  part: sigmoid
  line: 6
  was: "    return 1. / (1. + np.power(np.e, -z))"
  now: "    return 1. / (1. + np.power(-z, np.e))"
  note: "base and exponent swapped"
- style: dot_chains
  part: sigmoid
  line: 6
  was: "    return 1. / (1. + np.power(np.e, -z))"
  now: "    return 1. / 1. + np.power(np.e, -z)"
  note: "denominator not bracketed"
- style: dot_chains
  part: lr_cost_function
  line: 12
  was: "    Y = np.array(y).reshape(m, 1)"
  now: "    Y = np.array(y)"
  note: "y not made a column"
- style: dot_chains
  part: lr_cost_function
  line: 13
  was: "    H = sigmoid(np.dot(X, T))"
  now: "    H = np.dot(X, T)"
  note: "sigmoid left out of the hypothesis"
- style: dot_chains
  part: lr_cost_function
  line: 14
  was: "    T0 = np.vstack((np.zeros((1, 1)), T[1:]))  # theta, with a zero for the bias"
  now: "    T0 = np.vstack((np.ones((1, 1)), T[1:]))  # theta, with a zero for the bias"
  note: "bias replaced by one instead of zero"
- style: dot_chains
  part: lr_cost_function
  line: 17
  was: "        - 1. / m * np.dot((1 - Y).transpose(), np.log(1 - H)) \\"
  now: "        + 1. / m * np.dot((1 - Y).transpose(), np.log(1 - H)) \\"
  note: "wrong sign on the second term"
- style: dot_chains
  part: lr_cost_function
  line: 18
  was: "        + Lambda / (2. * m) * np.dot(T0.transpose(), T0)"
  now: "        + Lambda / (2. * m) * np.dot(T.transpose(), T)"
  note: "bias penalised in the cost"
- style: dot_chains
  part: lr_cost_function
  line: 19
  was: "    G = 1. / m * np.dot(X.transpose(), np.subtract(H, Y)) \\"
  now: "    G = 1. / m * np.dot(X.transpose(), np.subtract(Y, H)) \\"
  note: "error taken the wrong way round"
- style: dot_chains
  part: lr_cost_function
  line: 20
  was: "        + Lambda / m * T0"
  now: "        + Lambda / (2. * m) * T0"
  note: "half carried over into the gradient penalty"
- style: dot_chains
  part: one_vs_all
  line: 26
  was: "    X = np.append(np.ones([m, 1]), X, 1)"
  now: "    X = np.append(np.ones([m, 1]), X)"
  note: "append without an axis flattens"
- style: dot_chains
  part: one_vs_all
  line: 29
  was: "        Yk = np.where(y == k, 1, 0)"
  now: "        Yk = np.where(y == k, 0, 1)"
  note: "branches of where swapped"
- style: dot_chains
  part: one_vs_all
  line: 31
  was: "                          x0=np.zeros(n + 1),"
  now: "                          x0=np.zeros(n),"
  note: "no starting weight for the intercept"
- style: dot_chains
  part: one_vs_all
  line: 33
  was: "                          maxiter=100, disp=0)"
  now: "                          maxiter=1, disp=0)"
  note: "only one iteration"
- style: dot_chains
  part: one_vs_all
  line: 35
  was: "    return np.array(Theta).reshape(K, n + 1)"
  now: "    return np.array(Theta).reshape(n + 1, K).T"
  note: "reshaped in column order, as in Octave"
- style: dot_chains
  part: predict_one_vs_all
  line: 39
  was: "    m = np.shape(X)[0]"
  now: "    m = np.shape(X)[1]"
  note: "m read from the wrong axis"
- style: dot_chains
  part: predict_one_vs_all
  line: 41
  was: "    H = sigmoid(np.dot(Theta, X.transpose())).transpose()"
  now: "    H = sigmoid(np.dot(Theta, X.transpose()))"
  note: "scores not transposed back"
- style: dot_chains
  part: predict_one_vs_all
  line: 42
  was: "    return H.argmax(axis=1).reshape(m)"
  now: "    return H.argmax(axis=1).reshape(m) + 1"
  note: "one added to the labels, as in Octave"
- style: weights_and_bias
  part: sigmoid
  line: 11
  was: "    denom = 1 + np.exp(-z)"
  now: "    denom = np.exp(1 - z)"
  note: "the one moved inside the exponential"
- style: weights_and_bias
  part: sigmoid
  line: 12
  was: "    g = 1 / denom"
  now: "    g = z / denom"
  note: "z in the numerator"
- style: weights_and_bias
  part: lr_cost_function
  line: 21
  was: "        f_wb_i = sigmoid(np.dot(X[i], w) + b)"
  now: "        f_wb_i = sigmoid(np.dot(X[i], w))"
  note: "bias left out of the cost's score"
- style: weights_and_bias
  part: lr_cost_function
  line: 22
  was: "        total_cost += -y[i] * np.log(f_wb_i) - (1 - y[i]) * np.log(1 - f_wb_i)"
  now: "        total_cost = -y[i] * np.log(f_wb_i) - (1 - y[i]) * np.log(1 - f_wb_i)"
  note: "loss overwritten instead of accumulated"
- style: weights_and_bias
  part: lr_cost_function
  line: 23
  was: "    total_cost = total_cost / m"
  now: "        total_cost = total_cost / m"
  note: "division indented into the loop"
- style: weights_and_bias
  part: lr_cost_function
  line: 26
  was: "    for j in range(len(w)):"
  now: "    for j in range(1, len(w)):"
  note: "first weight skipped although the bias is already apart"
- style: weights_and_bias
  part: lr_cost_function
  line: 27
  was: "        reg_cost += w[j] ** 2"
  now: "        reg_cost += w[j] * 2"
  note: "doubled instead of squared"
- style: weights_and_bias
  part: lr_cost_function
  line: 35
  was: "    dj_db = np.sum(err) / m"
  now: "    dj_db = np.sum(err)"
  note: "bias gradient not averaged"
- style: weights_and_bias
  part: lr_cost_function
  line: 45
  was: "    cost = compute_cost(features, y.flatten(), w, b, lambda_)"
  now: "    cost = compute_cost(features, y.flatten(), w, b)"
  note: "lambda not passed, so the default is used"
- style: weights_and_bias
  part: lr_cost_function
  line: 38
  was: "    return dj_db, dj_dw"
  now: "    return dj_dw, dj_db"
  note: "gradients returned in the wrong order"
- style: weights_and_bias
  part: lr_cost_function
  line: 47
  was: "    grad = np.insert(dj_dw, 0, dj_db)"
  now: "    grad = np.append(dj_dw, dj_db)"
  note: "bias gradient put last"
- style: weights_and_bias
  part: one_vs_all
  line: 55
  was: "        dj_db, dj_dw = compute_gradient(X, y, w, b, lambda_)"
  now: "        dj_db, dj_dw = compute_gradient(X, y, w_in, b_in, lambda_)"
  note: "gradient always taken at the start"
- style: weights_and_bias
  part: one_vs_all
  line: 56
  was: "        w = w - alpha * dj_dw"
  now: "        w = w + alpha * dj_dw"
  note: "steps uphill"
- style: weights_and_bias
  part: one_vs_all
  line: 57
  was: "        b = b - alpha * dj_db"
  now: "    b = b - alpha * dj_db"
  note: "bias update left outside the loop"
- style: weights_and_bias
  part: one_vs_all
  line: 64
  was: "    alpha = 0.8"
  now: "    alpha = 0.001"
  note: "learning rate far too small"
- style: weights_and_bias
  part: one_vs_all
  line: 69
  was: "        all_theta[c, 0] = b"
  now: "        all_theta[0, c] = b"
  note: "row and column swapped"
- style: weights_and_bias
  part: predict_one_vs_all
  line: 76
  was: "    K = all_theta.shape[0]"
  now: "    K = all_theta.shape[1]"
  note: "classes counted on the wrong axis"
- style: weights_and_bias
  part: predict_one_vs_all
  line: 79
  was: "        w = all_theta[c, 1:]"
  now: "        w = all_theta[c, :-1]"
  note: "last weight dropped instead of the first"
- style: weights_and_bias
  part: predict_one_vs_all
  line: 80
  was: "        b = all_theta[c, 0]"
  now: "        b = all_theta[0, 0]"
  note: "first classifier's bias used for all"
- style: weights_and_bias
  part: predict_one_vs_all
  line: 82
  was: "    p = np.argmax(f_wb, axis=1)"
  now: "    p = np.argmax(f_wb, axis=0)"
  note: "argmax over the examples"
- style: layered
  part: sigmoid
  line: 7
  was: "    odds = np.exp(z)"
  now: "    odds = np.exp(-z)"
  note: "exponent of the other form of the sigmoid"
- style: layered
  part: sigmoid
  line: 8
  was: "    return odds / (1 + odds)"
  now: "    return 1 / (1 + odds)"
  note: "numerator of the other form of the sigmoid"
- style: layered
  part: lr_cost_function
  line: 14
  was: "    return -np.average(y * np.log(h) + (1 - y) * np.log(1 - h))"
  now: "    return -np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))"
  note: "summed instead of averaged"
- style: layered
  part: lr_cost_function
  line: 14
  was: "    return -np.average(y * np.log(h) + (1 - y) * np.log(1 - h))"
  now: "    return -np.average(y * np.log(h) + (1 - y) * np.log(h))"
  note: "same log in both terms"
- style: layered
  part: lr_cost_function
  line: 19
  was: "    return X.T @ (sigmoid(X @ theta) - y) / len(X)"
  now: "    return X.T @ sigmoid(X @ theta - y) / len(X)"
  note: "y subtracted inside the sigmoid"
- style: layered
  part: lr_cost_function
  line: 23
  was: "    theta_1_to_n = theta[1:]"
  now: "    theta_1_to_n = theta[2:]"
  note: "slice copied from Octave's 2:end"
- style: layered
  part: lr_cost_function
  line: 24
  was: "    penalty = reg / (2 * len(X)) * np.power(theta_1_to_n, 2).sum()"
  now: "    penalty = reg / (2 * len(X)) * np.power(theta_1_to_n.sum(), 2)"
  note: "square of the sum"
- style: layered
  part: lr_cost_function
  line: 30
  was: "    penalty = np.concatenate([np.array([0]), shrink])"
  now: "    penalty = np.concatenate([shrink, np.array([0])])"
  note: "zero put at the wrong end"
- style: layered
  part: lr_cost_function
  line: 31
  was: "    return gradient(theta, X, y) + penalty"
  now: "    return cost(theta, X, y) + penalty"
  note: "cost called in place of the gradient"
- style: layered
  part: one_vs_all
  line: 48
  was: "    for k in range(num_labels):"
  now: "    for k in range(1, num_labels + 1):"
  note: "labels taken as 1 to K"
- style: layered
  part: one_vs_all
  line: 49
  was: "        y_matrix.append((y.reshape(-1) == k).astype(int))"
  now: "        y_matrix.append((y.reshape(-1) != k).astype(int))"
  note: "target inverted"
- style: layered
  part: one_vs_all
  line: 58
  was: "        fprime=regularized_gradient,"
  now: "        fprime=gradient,"
  note: "unregularised gradient given to the optimiser"
- style: layered
  part: one_vs_all
  line: 59
  was: "        args=(X, y, reg),"
  now: "        args=(X, y),"
  note: "lambda not passed to the optimiser"
- style: layered
  part: one_vs_all
  line: 65
  was: "    X = add_intercept(X)"
  now: "    add_intercept(X)"
  note: "matrix with ones thrown away"
- style: layered
  part: predict_one_vs_all
  line: 72
  was: "    prob_matrix = sigmoid(add_intercept(X) @ all_theta.T)"
  now: "    prob_matrix = sigmoid(add_intercept(X) * all_theta.T)"
  note: "elementwise product for a matrix product"
- style: layered
  part: predict_one_vs_all
  line: 73
  was: "    return np.argmax(prob_matrix, axis=1)"
  now: "    return np.argmax(prob_matrix)"
  note: "argmax without an axis"
- style: shape_notes
  part: sigmoid
  line: 8
  was: "    sig = 1 / (1 + 1 / np.exp(z))  # same shape as z"
  now: "    sig = 1 / (1 + 1 / np.exp(-z))  # same shape as z"
  note: "exponent negated as well as inverted"
- style: shape_notes
  part: sigmoid
  line: 9
  was: "    return sig"
  now: "    return z"
  note: "input returned"
- style: shape_notes
  part: lr_cost_function
  line: 13
  was: "    m = X.shape[0]  # examples"
  now: "    m = X.size  # examples"
  note: "m counts every entry"
- style: shape_notes
  part: lr_cost_function
  line: 17
  was: "    z = np.sum(X * row, axis=1, keepdims=True)  # (m, 1)"
  now: "    z = np.sum(X * row, axis=1)  # (m, 1)"
  note: "scores lose their column shape and broadcast"
- style: shape_notes
  part: lr_cost_function
  line: 19
  was: "    loss = np.where(labels == 1, -np.log(pred), -np.log(1 - pred))  # (m, 1)"
  now: "    loss = np.where(labels == 1, -np.log(1 - pred), -np.log(pred))  # (m, 1)"
  note: "costs of the two labels swapped"
- style: shape_notes
  part: lr_cost_function
  line: 21
  was: "    no_bias = np.array(row)  # (1, n)"
  now: "    no_bias = row  # (1, n)"
  note: "alias in place of a copy"
- style: shape_notes
  part: lr_cost_function
  line: 22
  was: "    no_bias[:, 0] = 0"
  now: "    no_bias[0] = 0"
  note: "whole row zeroed"
- style: shape_notes
  part: lr_cost_function
  line: 23
  was: "    J = loss.mean() + 0.5 * lambda_ * (no_bias ** 2).sum() / m"
  now: "    J = loss.mean() + lambda_ * (no_bias ** 2).sum() / m"
  note: "half missing from the penalty"
- style: shape_notes
  part: lr_cost_function
  line: 26
  was: "    grad = (delta * X).sum(axis=0, keepdims=True)  # (1, n)"
  now: "    grad = (delta * X).mean(axis=0, keepdims=True)  # (1, n)"
  note: "gradient averaged twice"
- style: shape_notes
  part: lr_cost_function
  line: 27
  was: "    grad += lambda_ * no_bias"
  now: "    grad += lambda_ * row"
  note: "bias penalised in the gradient"
- style: shape_notes
  part: one_vs_all
  line: 34
  was: "    X_aug = np.c_[np.ones(m), X]  # (m, n + 1)"
  now: "    X_aug = np.c_[np.zeros(m), X]  # (m, n + 1)"
  note: "zeros for the ones column"
- style: shape_notes
  part: one_vs_all
  line: 37
  was: "    Y[np.arange(m), y.flatten()] = 1"
  now: "    Y[:, y.flatten()] = 1"
  note: "slice in place of the row indices"
- style: shape_notes
  part: one_vs_all
  line: 37
  was: "    Y[np.arange(m), y.flatten()] = 1"
  now: "    Y[np.arange(m), y.flatten() - 1] = 1"
  note: "labels shifted as if they began at 1"
- style: shape_notes
  part: one_vs_all
  line: 42
  was: "                       method=\"L-BFGS-B\", jac=True, tol=1e-9)"
  now: "                       method=\"L-BFGS-B\", jac=True, tol=0.1)"
  note: "tolerance far too loose"
- style: shape_notes
  part: one_vs_all
  line: 45
  was: "    all_theta = Theta.T  # (K, n + 1)"
  now: "    all_theta = Theta  # (K, n + 1)"
  note: "result not transposed"
- style: shape_notes
  part: predict_one_vs_all
  line: 50
  was: "    bias = np.ones((X.shape[0], 1))  # (m, 1)"
  now: "    bias = np.ones(X.shape[0])  # (m, 1)"
  note: "ones are rank-1"
- style: shape_notes
  part: predict_one_vs_all
  line: 51
  was: "    X_aug = np.concatenate((bias, X), axis=1)  # (m, n + 1)"
  now: "    X_aug = np.concatenate((bias, X), axis=0)  # (m, n + 1)"
  note: "joined along the rows"
- style: shape_notes
  part: predict_one_vs_all
  line: 53
  was: "    top = np.max(z, axis=1, keepdims=True)  # (m, 1)"
  now: "    top = np.max(z, axis=0, keepdims=True)  # (m, 1)"
  note: "maximum over the examples"
- style: shape_notes
  part: predict_one_vs_all
  line: 54
  was: "    is_top = z == top  # (m, K)"
  now: "    is_top = z > top  # (m, K)"
  note: "strict comparison never holds"
- style: until_converged
  part: sigmoid
  line: 9
  was: "        return 1 / (1 + math.exp(-x))"
  now: "        return 1 / (1 + math.exp(-z))"
  note: "outer variable used in the inner function"
- style: until_converged
  part: sigmoid
  line: 11
  was: "    apply_to_all = np.vectorize(logistic, otypes=[float])"
  now: "    apply_to_all = np.vectorize(logistic, otypes=[int])"
  note: "results cut to integers"
- style: until_converged
  part: sigmoid
  line: 12
  was: "    return apply_to_all(z)"
  now: "    apply_to_all(z)"
  note: "return missing"
- style: until_converged
  part: lr_cost_function
  line: 24
  was: "    neg = guesses[answers == 0]"
  now: "    neg = guesses[answers == -1]"
  note: "negative label taken as -1"
- style: until_converged
  part: lr_cost_function
  line: 25
  was: "    cost = -(np.log(pos).sum() + np.log(1 - neg).sum()) / num_rows"
  now: "    cost = -(np.log(pos.sum()) + np.log(1 - neg).sum()) / num_rows"
  note: "log of the sum"
- style: until_converged
  part: lr_cost_function
  line: 26
  was: "    cost += mylambda * sum(coeffs[1:] ** 2) / (2 * num_rows)"
  now: "    cost -= mylambda * sum(coeffs[1:] ** 2) / (2 * num_rows)"
  note: "penalty subtracted"
- style: until_converged
  part: lr_cost_function
  line: 29
  was: "    for j in range(num_cols):"
  now: "    for j in range(num_cols - 1):"
  note: "last weight has no gradient"
- style: until_converged
  part: lr_cost_function
  line: 31
  was: "        if j != 0:"
  now: "        if j != 1:"
  note: "index 1 spared instead of index 0"
- style: until_converged
  part: lr_cost_function
  line: 32
  was: "            partial += mylambda / num_rows * coeffs[j]"
  now: "            partial = mylambda / num_rows * coeffs[j]"
  note: "penalty overwrites the gradient"
- style: until_converged
  part: lr_cost_function
  line: 34
  was: "    return cost, np.reshape(partials, mytheta.shape)"
  now: "    return cost, np.array(partials)"
  note: "gradient not given the shape of theta"
- style: until_converged
  part: one_vs_all
  line: 44
  was: "        if abs(previous - cost) < 1e-8:"
  now: "        if cost - previous < 1e-8:"
  note: "convergence test has no abs and stops at once"
- style: until_converged
  part: one_vs_all
  line: 48
  was: "        coeffs -= rate * slope"
  now: "        coeffs -= rate * cost"
  note: "steps by the cost instead of the gradient"
- style: until_converged
  part: one_vs_all
  line: 50
  was: "    return coeffs"
  now: "        return coeffs"
  note: "return indented into the loop"
- style: until_converged
  part: one_vs_all
  line: 55
  was: "    padded[:, 1:] = myX"
  now: "    padded[:, :-1] = myX"
  note: "ones column ends up last"
- style: until_converged
  part: one_vs_all
  line: 59
  was: "        binary[myy == digit] = 1"
  now: "        binary[myy == digit] = digit"
  note: "label written in place of one"
- style: until_converged
  part: predict_one_vs_all
  line: 67
  was: "        example = np.append(1, example)"
  now: "        example = np.append(example, 1)"
  note: "one appended at the end"
- style: until_converged
  part: predict_one_vs_all
  line: 69
  was: "        best_prob = -1"
  now: "        best_prob = 0.5"
  note: "only probabilities above a half can win"
- style: until_converged
  part: predict_one_vs_all
  line: 74
  was: "                best_digit = digit"
  now: "            best_digit = digit"
  note: "assignment left outside the if"
- style: until_converged
  part: predict_one_vs_all
  line: 75
  was: "        predictions.append(best_digit)"
  now: "        predictions.append(digit)"
  note: "loop variable appended"
- style: accumulators
  part: lr_cost_function
  line: 17
  was: "    count = 0"
  now: "    count = 1"
  note: "count starts at one"
- style: accumulators
  part: predict_one_vs_all
  line: 49
  was: "    best = np.full(len(X), -np.inf)"
  now: "    best = np.zeros(len(X))"
  note: "best score starts at zero"
- style: annotated
  part: one_vs_all
  line: 66
  was: "    features = np.pad(X, ((0, 0), (1, 0)), constant_values=1)"
  now: "    features = np.pad(X, ((1, 0), (0, 0)), constant_values=1)"
  note: "padded with a row instead of a column"
- style: batch_descent
  part: sigmoid
  line: 8
  was: "    A = (1 + np.exp(-Z)) ** -1"
  now: "    A = (1 + np.exp(-Z)) * -1"
  note: "times for power"
- style: batch_descent
  part: one_vs_all
  line: 39
  was: "        db = np.mean(dZ, axis=1, keepdims=True)"
  now: "        db = np.mean(dZ)"
  note: "one bias gradient for all classes"
- style: batch_descent
  part: one_vs_all
  line: 43
  was: "    return np.hstack([b, W])"
  now: "    return np.hstack([W, b])"
  note: "intercept put last"
- style: camel_case
  part: lr_cost_function
  line: 30
  was: "    temp[0] = 0"
  now: "    temp[1] = 0"
  note: "index 1 zeroed for index 0"
- style: camel_case
  part: one_vs_all
  line: 51
  was: "        allTheta[c] = res.x"
  now: "        allTheta[c] = res.fun"
  note: "final cost stored in place of the weights"
- style: camel_case
  part: predict_one_vs_all
  line: 62
  was: "    p = np.argmax(sigmoid(X.dot(allTheta.T)), axis=1)"
  now: "    p = np.argmin(sigmoid(X.dot(allTheta.T)), axis=1)"
  note: "least likely label chosen"
- style: clipped
  part: one_vs_all
  line: 40
  was: "            args=(Xb, y == label, lambda_),"
  now: "            args=(Xb, y == num_labels, lambda_),"
  note: "compared with the number of labels"
- style: closures
  part: sigmoid
  line: 7
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * (1 + np.tanh(z) / 2)"
  note: "halved outside the tanh"
- style: closures
  part: one_vs_all
  line: 41
  was: "        return objective"
  now: "        return objective()"
  note: "function called instead of returned"
- style: closures
  part: predict_one_vs_all
  line: 52
  was: "        scores = all_theta @ np.r_[1, x]"
  now: "        scores = all_theta @ np.r_[0, x]"
  note: "zero in place of the leading one"
- style: columns
  part: lr_cost_function
  line: 25
  was: "    grad = (1 / m) * X.T.dot(h - y) + (lambda_ / m) * (mask * theta)  # n x 1"
  now: "    grad = (1 / m) * X.T.dot(h - y) + (lambda_ / m) * (mask.T @ theta)  # n x 1"
  note: "matrix product for an elementwise one"
- style: columns
  part: predict_one_vs_all
  line: 55
  was: "    return p[:, 0]"
  now: "    return p[0]"
  note: "first row taken instead of the column"
- style: comprehensions
  part: sigmoid
  line: 9
  was: "    return np.array(values).reshape(np.shape(z))"
  now: "    return np.array(values)"
  note: "shape not restored"
- style: comprehensions
  part: lr_cost_function
  line: 22
  was: "    slopes = [sum(errors[i] * X[i, j] for i in range(m)) / m for j in range(n)]"
  now: "    slopes = [sum(errors[i] * X[j, i] for i in range(m)) / m for j in range(n)]"
  note: "indices swapped"
- style: debug_prints
  part: lr_cost_function
  line: 25
  was: "    reg = lambda_ / 2 / m * sum(th[1:] ** 2)"
  now: "    reg = lambda_ / 2 / m * sum(th[1:] ^ 2)"
  note: "caret for power"
- style: descent
  part: lr_cost_function
  line: 19
  was: "    dtheta = 1 / m * np.dot(X.T, a - y)"
  now: "    dtheta = 1 / m * np.dot(X, a - y)"
  note: "transpose missing"
- style: descent
  part: one_vs_all
  line: 28
  was: "        theta = theta - ALPHA * grad"
  now: "        theta = theta - ALPHA * grad / len(y)"
  note: "gradient divided by m a second time"
- style: descent
  part: predict_one_vs_all
  line: 49
  was: "        predictions.append(probs.index(max(probs)))"
  now: "        predictions.append(max(probs))"
  note: "probability returned instead of its label"
- style: helpers
  part: lr_cost_function
  line: 24
  was: "    return np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h))"
  now: "    return np.mean(-y * np.log10(h) - (1 - y) * np.log10(1 - h))"
  note: "logs to base ten"
- style: helpers
  part: one_vs_all
  line: 48
  was: "    return fmin_cg(_cost, start, _gradient, (X, y, lambda_), maxiter=50, disp=False)"
  now: "    return fmin_cg(_cost, start, _gradient, (X, y, 0.1), maxiter=50, disp=False)"
  note: "the course's lambda hard-coded"
- style: line_search
  part: lr_cost_function
  line: 22
  was: "        - dot(1 - yy, log(1 - hx)) / m"
  now: "        - dot(1 - yy, log(1 - hx))"
  note: "second term not averaged"
- style: loops
  part: sigmoid
  line: 12
  was: "    return g"
  now: "        return g"
  note: "return indented into the loop"
- style: loops
  part: lr_cost_function
  line: 24
  was: "            z += w[j] * X[i, j]"
  now: "            z += w[i] * X[i, j]"
  note: "wrong loop index"
- style: matrix
  part: lr_cost_function
  line: 18
  was: "    cost = np.sum(first - second) / len(X) + reg"
  now: "    cost = np.sum(first + second) / len(X) + reg"
  note: "terms added with the wrong sign"
- style: momentum
  part: lr_cost_function
  line: 15
  was: "    likelihood = p**t * (1 - p) ** (1 - t)"
  now: "    likelihood = p**t * (1 - p) ** 1 - t"
  note: "exponent not bracketed"
- style: multiline
  part: lr_cost_function
  line: 29
  was: "        axis=0,"
  now: "        axis=None,"
  note: "gradient averaged over all entries"
- style: multiline
  part: one_vs_all
  line: 61
  was: "                    lambda_,"
  now: "                    num_labels,"
  note: "number of labels passed as lambda"
- style: newton
  part: sigmoid
  line: 7
  was: "    t = np.clip(t, -100.0, 100.0)"
  now: "    t = np.clip(t, 0.0, 1.0)"
  note: "input clipped to the range of the output"
- style: octave_port
  part: lr_cost_function
  line: 32
  was: "    J = J + (lambda_ / (2 * m)) * np.sum(np.square(temp))"
  now: "    J = (lambda_ / (2 * m)) * np.sum(np.square(temp))"
  note: "penalty overwrites the cost"
- style: octave_port
  part: predict_one_vs_all
  line: 71
  was: "    probs = sigmoid(X.dot(all_theta.T))"
  now: "    probs = sigmoid(X.dot(all_theta.T)) >= 0.5"
  note: "thresholded before the argmax"
- style: split_cost_gradient
  part: lr_cost_function
  line: 25
  was: "    grad[1:] = grad[1:] + lam / m * theta[1:]"
  now: "    grad[1:] = grad[1:] + lam / m * grad[1:]"
  note: "gradient penalised in place of the weights"
- style: split_cost_gradient
  part: one_vs_all
  line: 47
  was: "        all_theta[i, :] = best"
  now: "    all_theta[i, :] = best"
  note: "row stored outside the loop"
- style: step_by_step
  part: lr_cost_function
  line: 31
  was: "    factor = lambda_ / m"
  now: "    factor = lambda_ // m"
  note: "floor division"
- style: temporaries
  part: predict_one_vs_all
  line: 63
  was: "    num_examples = X.shape[0]"
  now: "    num_examples = 5000"
  note: "the course's number of examples hard-coded"
- style: terse
  part: lr_cost_function
  line: 14
  was: "    return J, g.reshape(theta.shape)"
  now: "    return g.reshape(theta.shape), J"
  note: "results returned in the wrong order"
- style: accumulators
  part: lr_cost_function
  line: 24
  was: "        grad += (h - y[i]) * x"
  now: "        grad = (h - y[i]) * x"
  note: "gradient overwritten for each example"
- style: accumulators
  part: lr_cost_function
  line: 25
  was: "        count += 1"
  now: "    count += 1"
  note: "counter moved out of the loop"
- style: accumulators
  part: one_vs_all
  line: 43
  was: "        classifiers[digit] = answer[0]"
  now: "        classifiers[\"digit\"] = answer[0]"
  note: "string used as the key"
- style: accumulators
  part: predict_one_vs_all
  line: 54
  was: "        best[better] = score[better]"
  now: "        best = score"
  note: "best scores overwritten everywhere"
- style: annotated
  part: lr_cost_function
  line: 39
  was: "    per_sample = np.logaddexp(0.0, logits) - truth * logits"
  now: "    per_sample = np.logaddexp(0.0, logits) - truth * sigmoid(logits)"
  note: "probability used in place of the logit"
- style: annotated
  part: lr_cost_function
  line: 46
  was: "    gradient += lambda_ / n_samples * mask * weights"
  now: "    gradient += lambda_ / n_samples * mask * gradient"
  note: "gradient penalised instead of weights"
- style: annotated
  part: one_vs_all
  line: 66
  was: "    features = np.pad(X, ((0, 0), (1, 0)), constant_values=1)"
  now: "    features = np.pad(X, ((0, 0), (0, 1)), constant_values=1)"
  note: "ones padded on the right"
- style: annotated
  part: predict_one_vs_all
  line: 76
  was: "    slopes = all_theta[:, 1:]"
  now: "    slopes = all_theta[:, :-1]"
  note: "last column dropped instead of first"
- style: batch_descent
  part: lr_cost_function
  line: 24
  was: "    dw = np.dot(Xt, dZ.T) / m + lambda_ * w / m"
  now: "    dw = np.dot(Xt, dZ.T) / m + lambda_ * b / m"
  note: "bias used in the penalty slope"
- style: batch_descent
  part: lr_cost_function
  line: 26
  was: "    return cost, np.vstack([[db], dw]).reshape(theta.shape)"
  now: "    return cost, np.vstack([dw, [db]]).reshape(theta.shape)"
  note: "bias slope put last"
- style: batch_descent
  part: one_vs_all
  line: 39
  was: "        db = np.mean(dZ, axis=1, keepdims=True)"
  now: "        db = np.mean(dZ, axis=1)"
  note: "keepdims left out"
- style: batch_descent
  part: predict_one_vs_all
  line: 49
  was: "    A = sigmoid(np.dot(W, X.T) + b)"
  now: "    A = sigmoid(np.dot(W, X.T) - b)"
  note: "bias subtracted"
- style: cache_dict
  part: one_vs_all
  line: 5
  was: "config = {\"lr\": 0.9, \"epochs\": 500, \"tol\": 1e-5}"
  now: "config = {\"lr\": 0.009, \"epochs\": 500, \"tol\": 1e-5}"
  note: "learning rate far too small"
- style: cache_dict
  part: one_vs_all
  line: 5
  was: "config = {\"lr\": 0.9, \"epochs\": 500, \"tol\": 1e-5}"
  now: "config = {\"lr\": 0.9, \"epochs\": 5, \"tol\": 1e-5}"
  note: "too few epochs"
- style: cache_dict
  part: sigmoid
  line: 9
  was: "    out = np.exp(-z)"
  now: "    out = -np.exp(z)"
  note: "minus sign outside the exponential"
- style: cache_dict
  part: sigmoid
  line: 10
  was: "    out = out + 1"
  now: "    out = out - 1"
  note: "minus for plus"
- style: cache_dict
  part: sigmoid
  line: 11
  was: "    return 1 / out"
  now: "    return out"
  note: "reciprocal not taken"
- style: cache_dict
  part: lr_cost_function
  line: 16
  was: "    cache[\"z\"] = np.matmul(X, w)"
  now: "    cache[\"z\"] = np.multiply(X, w)"
  note: "elementwise product for matrix product"
- style: cache_dict
  part: lr_cost_function
  line: 17
  was: "    cache[\"a\"] = sigmoid(cache[\"z\"])"
  now: "    cache[\"a\"] = cache[\"z\"]"
  note: "sigmoid not applied"
- style: cache_dict
  part: lr_cost_function
  line: 22
  was: "    picked = target * a + (1 - target) * (1 - a)"
  now: "    picked = target * a + 1 - target * (1 - a)"
  note: "brackets left off"
- style: cache_dict
  part: lr_cost_function
  line: 22
  was: "    picked = target * a + (1 - target) * (1 - a)"
  now: "    picked = target * a + (1 - target) * a"
  note: "complement of the probability left out"
- style: cache_dict
  part: lr_cost_function
  line: 23
  was: "    return -np.sum(np.log(picked)) / len(target)"
  now: "    return -np.log(np.sum(picked)) / len(target)"
  note: "log and sum swapped"
- style: cache_dict
  part: lr_cost_function
  line: 27
  was: "    dz = (cache[\"a\"] - target) / len(target)"
  now: "    dz = (cache[\"z\"] - target) / len(target)"
  note: "score read instead of probability"
- style: cache_dict
  part: lr_cost_function
  line: 27
  was: "    dz = (cache[\"a\"] - target) / len(target)"
  now: "    dz = cache[\"a\"] - target / len(target)"
  note: "only the target is divided"
- style: cache_dict
  part: lr_cost_function
  line: 28
  was: "    return np.matmul(cache[\"X\"].T, dz)"
  now: "    return np.matmul(cache[\"X\"], dz)"
  note: "transpose left out"
- style: cache_dict
  part: lr_cost_function
  line: 32
  was: "    kept = np.delete(w, 0)"
  now: "    kept = np.delete(w, 1)"
  note: "wrong weight left out of the penalty"
- style: cache_dict
  part: lr_cost_function
  line: 33
  was: "    value = coeff * np.sum(kept**2) / 2"
  now: "    value = coeff * np.sum(kept)**2 / 2"
  note: "sum squared instead of squares summed"
- style: cache_dict
  part: lr_cost_function
  line: 34
  was: "    slope = np.insert(coeff * kept, 0, 0)"
  now: "    slope = np.insert(coeff * kept, 0, 1)"
  note: "one inserted for the intercept's slope"
- style: cache_dict
  part: lr_cost_function
  line: 40
  was: "    target = y.reshape(batch_size)"
  now: "    target = y.reshape(batch_size, 1)"
  note: "labels made a column against rank-1 predictions"
- style: cache_dict
  part: lr_cost_function
  line: 42
  was: "    decay_value, decay_slope = weight_decay(cache[\"w\"], lambda_ / batch_size)"
  now: "    decay_value, decay_slope = weight_decay(cache[\"w\"], lambda_ * batch_size)"
  note: "multiplied instead of divided"
- style: cache_dict
  part: lr_cost_function
  line: 44
  was: "    dw = backward(cache, target) + decay_slope"
  now: "    dw = backward(cache, target) + decay_value"
  note: "penalty value added to the gradient"
- style: cache_dict
  part: lr_cost_function
  line: 45
  was: "    return loss, dw.reshape(theta.shape)"
  now: "    return loss, dw"
  note: "gradient not returned in theta's shape"
- style: cache_dict
  part: one_vs_all
  line: 49
  was: "    inputs = np.hstack((np.ones((len(X), 1)), X))"
  now: "    inputs = np.hstack((X, np.ones((len(X), 1))))"
  note: "ones column put last"
- style: cache_dict
  part: one_vs_all
  line: 54
  was: "            target = (y == k).astype(float)"
  now: "            target = (y != k).astype(float)"
  note: "comparison inverted"
- style: cache_dict
  part: one_vs_all
  line: 55
  was: "            _, dw = lr_cost_function(w, inputs, target, lambda_)"
  now: "            _, dw = lr_cost_function(w, inputs, target, 0)"
  note: "trained with no penalty"
- style: cache_dict
  part: one_vs_all
  line: 56
  was: "            heads[k] = w - config[\"lr\"] * dw"
  now: "            heads[k] = w + config[\"lr\"] * dw"
  note: "steps uphill"
- style: cache_dict
  part: one_vs_all
  line: 56
  was: "            heads[k] = w - config[\"lr\"] * dw"
  now: "            w = w - config[\"lr\"] * dw"
  note: "update never stored in the list"
- style: cache_dict
  part: one_vs_all
  line: 58
  was: "        if largest < config[\"tol\"]:"
  now: "        if largest > config[\"tol\"]:"
  note: "stopping test reversed"
- style: cache_dict
  part: one_vs_all
  line: 60
  was: "    return np.stack(heads, axis=0)"
  now: "    return np.stack(heads, axis=1)"
  note: "classifiers stacked as columns"
- style: cache_dict
  part: predict_one_vs_all
  line: 64
  was: "    inputs = np.hstack((np.ones((len(X), 1)), X))"
  now: "    inputs = np.hstack((np.zeros((len(X), 1)), X))"
  note: "zeros for the intercept feature"
- style: cache_dict
  part: predict_one_vs_all
  line: 65
  was: "    outputs = forward(all_theta.T, inputs)[\"a\"]"
  now: "    outputs = forward(all_theta, inputs)[\"a\"]"
  note: "transpose left out"
- style: cache_dict
  part: predict_one_vs_all
  line: 66
  was: "    return outputs.argmax(axis=1)"
  now: "    return outputs.max(axis=1)"
  note: "top probability returned instead of its label"
- style: camel_case
  part: lr_cost_function
  line: 22
  was: "        y = y.astype(int)"
  now: "        y = y.asType(int)"
  note: "method name in camel case"
- style: camel_case
  part: lr_cost_function
  line: 32
  was: "    J = J + (lambda_ / (2 * m)) * np.sum(np.square(temp))"
  now: "    J = J + (lambda_ / (2 * m)) * np.sum(np.sqrt(temp))"
  note: "square root for square"
- style: camel_case
  part: lr_cost_function
  line: 34
  was: "    grad = grad + (lambda_ / m) * temp"
  now: "    grad = grad - (lambda_ / m) * temp"
  note: "penalty slope subtracted"
- style: camel_case
  part: one_vs_all
  line: 49
  was: "            lrCostFunction, initialTheta, (X, (y == c), lambda_), \"CG\", jac=True, options=options"
  now: "            lrCostFunction, initialTheta, (X, (y == c + 1), lambda_), \"CG\", jac=True, options=options"
  note: "label off by one"
- style: camel_case
  part: predict_one_vs_all
  line: 59
  was: "    X = np.concatenate([np.ones((m, 1)), X], axis=1)"
  now: "    X = np.concatenate([np.ones(m, 1), X], axis=1)"
  note: "shape not given as a tuple"
- style: clipped
  part: lr_cost_function
  line: 5
  was: "EPS = 1e-12"
  now: "EPS = 1e12"
  note: "minus sign left out of the exponent"
- style: clipped
  part: lr_cost_function
  line: 28
  was: "    grad += lambda_ / n_samples * coef"
  now: "    grad += lambda_ / n_samples * theta.ravel()"
  note: "intercept penalised in the gradient"
- style: clipped
  part: one_vs_all
  line: 45
  was: "        weights[label] = res.x"
  now: "        weights[:] = res.x"
  note: "every row overwritten"
- style: closures
  part: lr_cost_function
  line: 22
  was: "        return 0.5 * lambda_ * np.linalg.norm(w[1:]) ** 2 / m"
  now: "        return 0.5 * lambda_ * np.linalg.norm(w[1:]) ** 2 / len(w)"
  note: "divided by the number of weights"
- style: closures
  part: lr_cost_function
  line: 25
  was: "        shrink = np.r_[0, w[1:]]"
  now: "        shrink = np.r_[w[1:], 0]"
  note: "zero put at the wrong end"
- style: closures
  part: lr_cost_function
  line: 29
  was: "    return data_loss(flat) + penalty(flat), slope(flat).reshape(theta.shape)"
  now: "    return data_loss(flat), slope(flat).reshape(theta.shape)"
  note: "penalty left out of the cost"
- style: closures
  part: one_vs_all
  line: 47
  was: "    return np.vstack([fit(k) for k in range(num_labels)])"
  now: "    return np.vstack([fit(0) for k in range(num_labels)])"
  note: "same class trained every time"
- style: columns
  part: lr_cost_function
  line: 21
  was: "    J = J + (lambda_ / (2 * m)) * theta[1:].T.dot(theta[1:])"
  now: "    J = J + (lambda_ / (2 * m)) * theta[1:].dot(theta[1:].T)"
  note: "outer product for inner"
- style: columns
  part: lr_cost_function
  line: 23
  was: "    mask = np.ones((n, 1))"
  now: "    mask = np.zeros((n, 1))"
  note: "mask starts as zeros"
- style: columns
  part: one_vs_all
  line: 33
  was: "    thetas = np.zeros((n + 1, num_labels))  # one column per class"
  now: "    thetas = np.zeros((num_labels, n + 1))  # one column per class"
  note: "dimensions swapped"
- style: columns
  part: one_vs_all
  line: 41
  was: "            args=(X, y_k, lambda_),"
  now: "            args=(X, y, lambda_),"
  note: "raw labels passed to the optimiser"
- style: comprehensions
  part: lr_cost_function
  line: 18
  was: "    squares = [w * w for w in ws[1:]]"
  now: "    squares = [w * 2 for w in ws[1:]]"
  note: "doubled instead of squared"
- style: comprehensions
  part: lr_cost_function
  line: 21
  was: "    errors = [h - t for h, t in zip(hs, ys, strict=True)]"
  now: "    errors = [h * t for h, t in zip(hs, ys, strict=True)]"
  note: "times for minus"
- style: comprehensions
  part: lr_cost_function
  line: 22
  was: "    slopes = [sum(errors[i] * X[i, j] for i in range(m)) / m for j in range(n)]"
  now: "    slopes = [sum(errors[i] * X[i, j] for i in range(n)) / m for j in range(n)]"
  note: "sum runs over the wrong count"
- style: comprehensions
  part: one_vs_all
  line: 33
  was: "    return np.array([fit[0] for fit in fits])"
  now: "    return np.array([fits[0][0] for fit in fits])"
  note: "first fit used for every class"
- style: course_template
  part: lr_cost_function
  line: 37
  was: "    reg_term = (lambda_ / (2 * m)) * np.dot(params[1:], params[1:])"
  now: "    reg_term = (lambda_ / (2 * m)) * np.dot(params[1:], params[:-1])"
  note: "slices do not line up"
- style: course_template
  part: lr_cost_function
  line: 38
  was: "    J = (term1 - term2) / m + reg_term"
  now: "    J = (term1 + term2) / m + reg_term"
  note: "plus for minus between the terms"
- style: course_template
  part: one_vs_all
  line: 69
  was: "        all_theta[i] = res.x"
  now: "    all_theta[i] = res.x"
  note: "result stored after the loop"
- style: course_template
  part: predict_one_vs_all
  line: 88
  was: "    for i in range(m):"
  now: "    for i in range(m - 1):"
  note: "last example skipped"
- style: debug_prints
  part: lr_cost_function
  line: 25
  was: "    reg = lambda_ / 2 / m * sum(th[1:] ** 2)"
  now: "    reg = lambda_ / 2 * m * sum(th[1:] ** 2)"
  note: "multiplied by the number of examples"
- style: debug_prints
  part: lr_cost_function
  line: 28
  was: "    grad0 = sum(h - yy) / m"
  now: "    grad0 = sum(yy - h) / m"
  note: "error reversed for the intercept"
- style: debug_prints
  part: one_vs_all
  line: 39
  was: "    k = 0"
  now: "    k = 1"
  note: "first class skipped"
- style: debug_prints
  part: one_vs_all
  line: 47
  was: "            print(f\"  cost {r.fun:.4f}, success {r.success}\")"
  now: "            print(f\"  cost {r.cost:.4f}, success {r.success}\")"
  note: "wrong attribute in a debug print"
- style: debug_prints
  part: predict_one_vs_all
  line: 61
  was: "    return preds"
  now: "    return preds[:5]"
  note: "slice copied from the debug print"
- style: descent
  part: sigmoid
  line: 9
  was: "    s = np.exp(x) / (np.exp(x) + 1)"
  now: "    s = np.exp(x) / np.exp(x + 1)"
  note: "plus one inside the exponential"
- style: descent
  part: lr_cost_function
  line: 20
  was: "    dtheta[1:] = dtheta[1:] + lam / m * theta[1:]"
  now: "    dtheta[1:] = lam / m * theta[1:]"
  note: "data gradient overwritten by the penalty"
- style: descent
  part: one_vs_all
  line: 28
  was: "        theta = theta - ALPHA * grad"
  now: "        theta = theta - ALPHA * cost"
  note: "cost used instead of gradient"
- style: descent
  part: one_vs_all
  line: 32
  was: "    return theta, history"
  now: "        return theta, history"
  note: "return inside the loop"
- style: dot_chains
  part: lr_cost_function
  line: 14
  was: "    T0 = np.vstack((np.zeros((1, 1)), T[1:]))  # theta, with a zero for the bias"
  now: "    T0 = np.vstack((np.zeros((1, 1)), T[:-1]))  # theta, with a zero for the bias"
  note: "last weight dropped instead of first"
- style: dot_chains
  part: lr_cost_function
  line: 18
  was: "        + Lambda / (2. * m) * np.dot(T0.transpose(), T0)"
  now: "        + Lambda / 2. * m * np.dot(T0.transpose(), T0)"
  note: "brackets left off the denominator"
- style: dot_chains
  part: one_vs_all
  line: 32
  was: "                          fprime=lambda t, Yk=Yk: lrCostFunction(t, X, Yk, Lambda)[1],"
  now: "                          fprime=lambda t, Yk=Yk: lrCostFunction(t, X, Yk, Lambda)[0],"
  note: "cost given as the gradient"
- style: dot_chains
  part: predict_one_vs_all
  line: 40
  was: "    X = np.append(np.ones([m, 1]), X, 1)"
  now: "    X = np.append(np.ones([m, 1]), X)"
  note: "axis left out of append"
- style: einsum
  part: lr_cost_function
  line: 15
  was: "    J = nll.mean() + 0.5 * lambda_ / m * np.einsum(\"j,j,j->\", keep, w, w)"
  now: "    J = nll.mean + 0.5 * lambda_ / m * np.einsum(\"j,j,j->\", keep, w, w)"
  note: "method not called"
- style: einsum
  part: lr_cost_function
  line: 16
  was: "    grad = np.einsum(\"ij,i->j\", X, sigmoid(z) - t) / m + lambda_ / m * keep * w"
  now: "    grad = np.einsum(\"ij,i->i\", X, sigmoid(z) - t) / m + lambda_ / m * keep * w"
  note: "wrong index kept"
- style: einsum
  part: one_vs_all
  line: 33
  was: "    return np.stack([fit(t) for t in onehot.T])"
  now: "    return np.stack([fit(t) for t in onehot])"
  note: "loops over examples instead of classes"
- style: einsum
  part: predict_one_vs_all
  line: 37
  was: "    scores = np.einsum(\"kj,ij->ik\", all_theta[:, 1:], X) + all_theta[:, 0]"
  now: "    scores = np.einsum(\"kj,ij->ik\", all_theta[:, 1:], X) + all_theta[0, 0]"
  note: "first class's intercept used for all"
- style: helpers
  part: lr_cost_function
  line: 18
  was: "    rest = np.copy(theta)"
  now: "    rest = theta[:]"
  note: "slice is a view, not a copy"
- style: helpers
  part: lr_cost_function
  line: 34
  was: "    return (np.matmul(residual, X) + lambda_ * _without_bias(theta)) / len(y)"
  now: "    return (np.matmul(residual, X) + lambda_ * _without_bias(theta)) / len(theta)"
  note: "divided by the number of weights"
- style: helpers
  part: one_vs_all
  line: 54
  was: "        rows.append(_train_one(_add_ones(X), (y.ravel() == c) * 1.0, lambda_))"
  now: "        rows.append(_train_one(_add_ones(X), (y.ravel() == 1) * 1.0, lambda_))"
  note: "same label used for every classifier"
- style: helpers
  part: predict_one_vs_all
  line: 60
  was: "    return np.argmax(per_class, axis=0)"
  now: "    return np.argmax(per_class, axis=-1)"
  note: "argmax over examples"
- style: layered
  part: lr_cost_function
  line: 25
  was: "    return cost(theta, X, y) + penalty"
  now: "    return cost(theta, X, y) - penalty"
  note: "penalty subtracted"
- style: layered
  part: lr_cost_function
  line: 30
  was: "    penalty = np.concatenate([np.array([0]), shrink])"
  now: "    penalty = np.concatenate([np.array([1]), shrink])"
  note: "one for the intercept's penalty slope"
- style: layered
  part: lr_cost_function
  line: 37
  was: "    grad = regularized_gradient(theta_1d, X, y_1d, lambda_)"
  now: "    grad = regularized_gradient(theta_1d, X, y_1d)"
  note: "strength left to its default"
- style: layered
  part: one_vs_all
  line: 42
  was: "    return np.insert(X, 0, 1, axis=1)"
  now: "    return np.insert(X, 1, 0, axis=1)"
  note: "position and value swapped"
- style: layered
  part: one_vs_all
  line: 67
  was: "    k_theta = [logistic_regression(X, y_matrix[k], lambda_) for k in range(num_labels)]"
  now: "    k_theta = [logistic_regression(X, y_matrix[:, k], lambda_) for k in range(num_labels)]"
  note: "column taken instead of row"
- style: line_search
  part: lr_cost_function
  line: 11
  was: "    out[0] = 0"
  now: "    out[-1] = 0"
  note: "last weight zeroed"
- style: line_search
  part: lr_cost_function
  line: 22
  was: "        - dot(1 - yy, log(1 - hx)) / m"
  now: "        + dot(1 - yy, log(1 - hx)) / m"
  note: "second term has the wrong sign"
- style: line_search
  part: one_vs_all
  line: 43
  was: "    return x"
  now: "    return value"
  note: "cost returned instead of weights"
- style: line_search
  part: one_vs_all
  line: 52
  was: "        Theta[:, k] = descend(lambda t, k=k: lr_cost_function(t, A, Y[:, k], lambda_), zeros(n + 1))"
  now: "        Theta[:, k] = descend(lambda t, k=k: lr_cost_function(t, A, Y[k], lambda_), zeros(n + 1))"
  note: "row taken instead of column"
- style: loops
  part: lr_cost_function
  line: 24
  was: "            z += w[j] * X[i, j]"
  now: "            z += w[j] * X[j, i]"
  note: "indices swapped"
- style: loops
  part: lr_cost_function
  line: 31
  was: "            grad[j] += (h - y[i]) * X[i, j]"
  now: "            grad[j] += (h - y[i]) * w[j]"
  note: "weight used instead of feature"
- style: loops
  part: lr_cost_function
  line: 34
  was: "        grad[j] += lambda_ * w[j]"
  now: "    grad[j] += lambda_ * w[j]"
  note: "penalty slope added after the loop"
- style: loops
  part: one_vs_all
  line: 52
  was: "                yc[i] = 1"
  now: "                yc[c] = 1"
  note: "wrong index"
- style: matrix
  part: lr_cost_function
  line: 16
  was: "    second = np.multiply(1 - y, np.log(1 - sigmoid(X * theta.T)))"
  now: "    second = np.multiply(y - 1, np.log(1 - sigmoid(X * theta.T)))"
  note: "operands swapped"
- style: matrix
  part: one_vs_all
  line: 35
  was: "        y_i = np.array([1 if label == i else 0 for label in np.ravel(y)])"
  now: "        y_i = np.array([1 if label == i + 1 else 0 for label in np.ravel(y)])"
  note: "label off by one"
- style: matrix
  part: one_vs_all
  line: 37
  was: "        all_theta[i, :] = found[0]"
  now: "        all_theta[i, 1:] = found[0]"
  note: "no room for the intercept"
- style: model_class
  part: lr_cost_function
  line: 15
  was: "        self.strength = strength"
  now: "        self.strength = 1.0"
  note: "argument ignored"
- style: model_class
  part: lr_cost_function
  line: 24
  was: "        return (ridge - np.log(likelihood).sum()) / self.m"
  now: "        return (ridge + np.log(likelihood).sum()) / self.m"
  note: "log-likelihood has the wrong sign"
- style: model_class
  part: lr_cost_function
  line: 28
  was: "        g[1:] += self.strength * w[1:]"
  now: "        g[1:] += self.strength * g[1:]"
  note: "gradient penalised instead of weights"
- style: momentum
  part: lr_cost_function
  line: 15
  was: "    likelihood = p**t * (1 - p) ** (1 - t)"
  now: "    likelihood = p**t * (1 - p) * (1 - t)"
  note: "times for power"
- style: momentum
  part: lr_cost_function
  line: 17
  was: "    loss += lambda_ * (w @ w - w[0] ** 2) / 2 / N"
  now: "    loss += lambda_ * (w @ w - w[0]) / 2 / N"
  note: "intercept not squared when taken out"
- style: momentum
  part: lr_cost_function
  line: 20
  was: "    dw[0] -= lambda_ * w[0] / N  # take the bias back out"
  now: "    dw[0] += lambda_ * w[0] / N  # take the bias back out"
  note: "intercept's penalty added again"
- style: momentum
  part: one_vs_all
  line: 39
  was: "            W[k] += velocity"
  now: "            W[k] -= velocity"
  note: "velocity subtracted"
- style: momentum
  part: predict_one_vs_all
  line: 47
  was: "    ranking = np.argsort(-(Xb @ all_theta.T), axis=1)"
  now: "    ranking = np.argsort((Xb @ all_theta.T), axis=1)"
  note: "sorted ascending"
- style: multiline
  part: sigmoid
  line: 7
  was: "        1.0 + np.exp(-np.asarray(z, dtype=np.float64)),"
  now: "        1.0 - np.exp(-np.asarray(z, dtype=np.float64)),"
  note: "minus for plus"
- style: multiline
  part: lr_cost_function
  line: 24
  was: "        - np.mean((1 - observed_outcomes) * np.log(1 - predicted_probabilities))"
  now: "        - np.sum((1 - observed_outcomes) * np.log(1 - predicted_probabilities))"
  note: "second term summed instead of averaged"
- style: multiline
  part: lr_cost_function
  line: 34
  was: "            lambda_ / number_of_examples * parameter_column[1:, 0],"
  now: "            lambda_ / number_of_examples * parameter_column[1:],"
  note: "column left two-dimensional"
- style: multiline
  part: predict_one_vs_all
  line: 74
  was: "        (np.ones((X.shape[0], 1)), X),"
  now: "        (X, np.ones((X.shape[0], 1))),"
  note: "ones column put last"
- style: newton
  part: lr_cost_function
  line: 25
  was: "    score = X.T @ (mu - positive) + R @ beta"
  now: "    score = X.T @ (mu - positive) + lambda_ * beta"
  note: "intercept penalised in the gradient"
- style: newton
  part: one_vs_all
  line: 36
  was: "        step = solve(H, grad)"
  now: "        step = H @ grad"
  note: "Hessian multiplied instead of solved"
- style: newton
  part: one_vs_all
  line: 47
  was: "        fitted[k] = newton(Phi, np.equal(y, k).astype(float), lambda_)"
  now: "        fitted[k] = newton(X, np.equal(y, k).astype(float), lambda_)"
  note: "matrix without ones used"
- style: newton
  part: predict_one_vs_all
  line: 53
  was: "    return np.apply_along_axis(np.argmax, 1, Phi @ all_theta.T)"
  now: "    return np.apply_along_axis(np.argmax, 0, Phi @ all_theta.T)"
  note: "wrong axis"
- style: octave_port
  part: lr_cost_function
  line: 29
  was: "    temp[0] = 0  # the bias is not regularised"
  now: "    theta[0] = 0  # the bias is not regularised"
  note: "intercept zeroed in the wrong array"
- style: octave_port
  part: lr_cost_function
  line: 31
  was: "    J = (1 / m) * np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h))"
  now: "    J = (1 / m) * np.sum(-y * np.log(h) - (1 - y) * np.log(h - 1))"
  note: "operands swapped inside the log"
- style: octave_port
  part: lr_cost_function
  line: 34
  was: "    grad = (1 / m) * X.T.dot(h - y)"
  now: "    grad = (1 // m) * X.T.dot(h - y)"
  note: "integer division"
- style: octave_port
  part: one_vs_all
  line: 59
  was: "        all_theta[c, :] = res.x"
  now: "        all_theta[c - 1, :] = res.x"
  note: "row index off by one"
- style: shape_notes
  part: lr_cost_function
  line: 27
  was: "    grad += lambda_ * no_bias"
  now: "    grad *= lambda_ * no_bias"
  note: "penalty multiplied in"
- style: shape_notes
  part: lr_cost_function
  line: 28
  was: "    grad /= m"
  now: "    grad /= 2 * m"
  note: "half copied from the cost"
- style: shape_notes
  part: one_vs_all
  line: 43
  was: "        Theta[:, col] = fit.x  # (n + 1,)"
  now: "        Theta[:, col] = fit.fun  # (n + 1,)"
  note: "cost stored instead of weights"
- style: signed_labels
  part: sigmoid
  line: 7
  was: "    z = np.asarray(z, dtype=float)"
  now: "    z = np.asarray(z, dtype=int)"
  note: "input cast to integers"
- style: signed_labels
  part: sigmoid
  line: 10
  was: "    out[up] = 1 / (1 + np.exp(-z[up]))"
  now: "    out[up] = 1 / (1 + np.exp(-z))"
  note: "mask left off the right-hand side"
- style: signed_labels
  part: sigmoid
  line: 10
  was: "    out[up] = 1 / (1 + np.exp(-z[up]))"
  now: "    out[up] = 1 / (1 + np.exp(z[up]))"
  note: "minus sign left out of the exponent"
- style: signed_labels
  part: sigmoid
  line: 11
  was: "    small = np.exp(z[~up])"
  now: "    small = np.exp(-z[~up])"
  note: "minus sign copied from the other branch"
- style: signed_labels
  part: sigmoid
  line: 12
  was: "    out[~up] = small / (1 + small)"
  now: "    out[~up] = small / 1 + small"
  note: "brackets left off the denominator"
- style: signed_labels
  part: sigmoid
  line: 12
  was: "    out[~up] = small / (1 + small)"
  now: "    out[~up] = 1 / (1 + small)"
  note: "numerator copied from the other branch"
- style: signed_labels
  part: lr_cost_function
  line: 17
  was: "    n_obs = X.shape[0]"
  now: "    n_obs = X.shape[1]"
  note: "features counted instead of examples"
- style: signed_labels
  part: lr_cost_function
  line: 19
  was: "    s = 2 * y.flatten() - 1"
  now: "    s = 2 * (y.flatten() - 1)"
  note: "bracket takes in the minus one"
- style: signed_labels
  part: lr_cost_function
  line: 20
  was: "    margin = s * (X @ beta)"
  now: "    margin = s * (X @ theta)"
  note: "unflattened weights used"
- style: signed_labels
  part: lr_cost_function
  line: 20
  was: "    margin = s * (X @ beta)"
  now: "    margin = s * X @ beta"
  note: "brackets left off the matrix product"
- style: signed_labels
  part: lr_cost_function
  line: 22
  was: "    strength = np.full(beta.size, lambda_ / n_obs)"
  now: "    strength = np.full(beta.size, lambda_)"
  note: "penalty not divided by the number of examples"
- style: signed_labels
  part: lr_cost_function
  line: 23
  was: "    strength[0] = 0"
  now: "    strength[1] = 0"
  note: "intercept counted from one"
- style: signed_labels
  part: lr_cost_function
  line: 25
  was: "    risk = np.log(1 + np.exp(-margin)).sum() / n_obs"
  now: "    risk = np.log(1 + np.exp(-margin)).mean() / n_obs"
  note: "averaged twice"
- style: signed_labels
  part: lr_cost_function
  line: 25
  was: "    risk = np.log(1 + np.exp(-margin)).sum() / n_obs"
  now: "    risk = np.log(1 + np.exp(margin)).sum() / n_obs"
  note: "sign of the margin lost"
- style: signed_labels
  part: lr_cost_function
  line: 26
  was: "    risk += np.dot(strength, beta**2) / 2"
  now: "    risk += np.dot(strength, beta**2)"
  note: "half left off the penalty"
- style: signed_labels
  part: lr_cost_function
  line: 26
  was: "    risk += np.dot(strength, beta**2) / 2"
  now: "    risk = np.dot(strength, beta**2) / 2"
  note: "penalty overwrites the loss"
- style: signed_labels
  part: lr_cost_function
  line: 30
  was: "    grad = strength * beta - pull @ X / n_obs"
  now: "    grad = strength * beta + pull @ X / n_obs"
  note: "data term has the wrong sign"
- style: signed_labels
  part: lr_cost_function
  line: 32
  was: "        grad = grad[:, np.newaxis]"
  now: "        grad = grad[np.newaxis, :]"
  note: "row instead of column"
- style: signed_labels
  part: one_vs_all
  line: 39
  was: "    D[:, 0] = 1"
  now: "    D[0, :] = 1"
  note: "first row set instead of first column"
- style: signed_labels
  part: one_vs_all
  line: 39
  was: "    D[:, 0] = 1"
  now: "    D[:, 0] = 0"
  note: "intercept column left at zero"
- style: signed_labels
  part: one_vs_all
  line: 40
  was: "    D[:, 1:] = X"
  now: "    D[:, :-1] = X"
  note: "features written over the ones column"
- style: signed_labels
  part: one_vs_all
  line: 47
  was: "    for group in range(num_labels):"
  now: "    for group in range(1, num_labels + 1):"
  note: "labels counted from one"
- style: signed_labels
  part: one_vs_all
  line: 51
  was: "        beta, _, _ = optimize.fmin_l_bfgs_b(lr_cost_function, start, args=(D, member, lambda_))"
  now: "        beta = optimize.fmin_l_bfgs_b(lr_cost_function, start, args=(D, member, lambda_))"
  note: "optimiser's tuple not unpacked"
- style: signed_labels
  part: one_vs_all
  line: 51
  was: "        beta, _, _ = optimize.fmin_l_bfgs_b(lr_cost_function, start, args=(D, member, lambda_))"
  now: "        beta, _, _ = optimize.fmin_l_bfgs_b(lr_cost_function, start, args=(D, y, lambda_))"
  note: "raw labels passed to the optimiser"
- style: signed_labels
  part: one_vs_all
  line: 55
  was: "            fitted = np.concatenate((fitted, [beta]), axis=0)"
  now: "            fitted = np.concatenate(([beta], fitted), axis=0)"
  note: "rows joined in reverse order"
- style: signed_labels
  part: one_vs_all
  line: 55
  was: "            fitted = np.concatenate((fitted, [beta]), axis=0)"
  now: "            fitted = np.concatenate((fitted, [beta]), axis=1)"
  note: "rows joined side by side"
- style: signed_labels
  part: predict_one_vs_all
  line: 60
  was: "    log_odds = np.inner(design(X), all_theta)"
  now: "    log_odds = np.inner(X, all_theta)"
  note: "ones column not added"
- style: signed_labels
  part: predict_one_vs_all
  line: 61
  was: "    groups = range(log_odds.shape[1])"
  now: "    groups = range(log_odds.shape[0])"
  note: "examples counted instead of classes"
- style: signed_labels
  part: predict_one_vs_all
  line: 64
  was: "        chosen.append(max(groups, key=lambda g, row=row: row[g]))"
  now: "        chosen.append(min(groups, key=lambda g, row=row: row[g]))"
  note: "lowest score chosen"
- style: signed_labels
  part: predict_one_vs_all
  line: 65
  was: "    return np.array(chosen)"
  now: "        return np.array(chosen)"
  note: "return inside the loop"
- style: split_cost_gradient
  part: lr_cost_function
  line: 18
  was: "    return -(first + second) / m + reg"
  now: "    return (-first + second) / m + reg"
  note: "minus sign reaches only one term"
- style: split_cost_gradient
  part: lr_cost_function
  line: 25
  was: "    grad[1:] = grad[1:] + lam / m * theta[1:]"
  now: "    grad[1:] = grad[1:] + lam / (2 * m) * theta[1:]"
  note: "half copied from the cost"
- style: split_cost_gradient
  part: lr_cost_function
  line: 33
  was: "    grad = gradient_reg(t, X, labels, lambda_)"
  now: "    grad = gradient_reg(theta, X, labels, lambda_)"
  note: "unflattened weights passed on"
- style: split_cost_gradient
  part: one_vs_all
  line: 47
  was: "        all_theta[i, :] = best"
  now: "        all_theta[i, :] = best[0]"
  note: "result indexed as if it were a tuple"
- style: step_by_step
  part: lr_cost_function
  line: 15
  was: "    m = np.size(X, 0)"
  now: "    m = np.size(X)"
  note: "all entries counted"
- style: step_by_step
  part: lr_cost_function
  line: 38
  was: "    grad_first = plain_grad[:1]"
  now: "    grad_first = plain_grad[1]"
  note: "second entry taken instead of first"
- style: step_by_step
  part: lr_cost_function
  line: 39
  was: "    grad_rest = plain_grad[1:] + factor * rest"
  now: "    grad_rest = plain_grad[1:] + factor"
  note: "weights left out of the penalty slope"
- style: step_by_step
  part: one_vs_all
  line: 59
  was: "        all_theta = np.vstack((all_theta, learned))"
  now: "        all_theta = np.vstack((all_theta, guess))"
  note: "starting weights stored"
- style: temporaries
  part: sigmoid
  line: 9
  was: "    denominator = 1.0 + exponential"
  now: "    denominator = 1.0 + negated"
  note: "wrong variable in the denominator"
- style: temporaries
  part: lr_cost_function
  line: 35
  was: "    penalty_gradient = lambda_ * penalised_weights / num_examples"
  now: "    penalty_gradient = lambda_ * sum_of_squares / num_examples"
  note: "wrong variable in the penalty slope"
- style: temporaries
  part: one_vs_all
  line: 56
  was: "        best_weights = outcome.x"
  now: "        best_weights = outcome.jac"
  note: "gradient taken instead of weights"
- style: temporaries
  part: predict_one_vs_all
  line: 66
  was: "    scores = np.dot(design_matrix, all_theta.T)"
  now: "    scores = np.dot(X, all_theta.T)"
  note: "matrix without ones used"
- style: terse
  part: lr_cost_function
  line: 12
  was: "    J = -(y @ np.log(h) + (1 - y) @ np.log(1 - h)) / m + lambda_ / (2 * m) * t[1:] @ t[1:]"
  now: "    J = (-y @ np.log(h) + (1 - y) @ np.log(1 - h)) / m + lambda_ / (2 * m) * t[1:] @ t[1:]"
  note: "minus sign reaches only one term"
- style: terse
  part: lr_cost_function
  line: 13
  was: "    g = (X.T @ (h - y) + lambda_ * np.r_[0, t[1:]]) / m"
  now: "    g = (X.T @ (h - y) + lambda_ * np.r_[1, t[1:]]) / m"
  note: "one for the intercept's penalty slope"
- style: terse
  part: one_vs_all
  line: 22
  was: "        for k in range(num_labels)"
  now: "        for k in range(y.max())"
  note: "last class left out"
- style: terse
  part: predict_one_vs_all
  line: 28
  was: "    return (np.c_[np.ones(len(X)), X] @ all_theta.T).argmax(1)"
  now: "    return (np.c_[np.ones(len(X)), X] @ all_theta.T).argmax()"
  note: "axis left out"
- style: until_converged
  part: lr_cost_function
  line: 33
  was: "        partials.append(partial)"
  now: "            partials.append(partial)"
  note: "intercept's slope never appended"
- style: until_converged
  part: one_vs_all
  line: 44
  was: "        if abs(previous - cost) < 1e-8:"
  now: "        if abs(previous - cost) < 1e-2:"
  note: "tolerance too loose"
- style: until_converged
  part: one_vs_all
  line: 59
  was: "        binary[myy == digit] = 1"
  now: "        binary[myy == digit] == 1"
  note: "comparison instead of assignment"
- style: until_converged
  part: predict_one_vs_all
  line: 73
  was: "                best_prob = prob"
  now: "                prob = best_prob"
  note: "assignment reversed"
- style: weights_and_bias
  part: lr_cost_function
  line: 27
  was: "        reg_cost += w[j] ** 2"
  now: "        reg_cost = w[j] ** 2"
  note: "only the last weight is penalised"
- style: weights_and_bias
  part: lr_cost_function
  line: 46
  was: "    dj_db, dj_dw = compute_gradient(features, y.flatten(), w, b, lambda_)"
  now: "    dj_dw, dj_db = compute_gradient(features, y.flatten(), w, b, lambda_)"
  note: "results unpacked in the wrong order"
- style: weights_and_bias
  part: one_vs_all
  line: 57
  was: "        b = b - alpha * dj_db"
  now: "        b = b_in - alpha * dj_db"
  note: "bias restarts from its first value"
- style: weights_and_bias
  part: predict_one_vs_all
  line: 80
  was: "        b = all_theta[c, 0]"
  now: "        b = all_theta[0, c]"
  note: "indices swapped"
- style: softplus
  part: sigmoid
  line: 8
  was: "    return np.logaddexp(0, z)"
  now: "    return np.logaddexp(1, z)"
  note: "1 passed where log 1 belongs"
- style: softplus
  part: sigmoid
  line: 12
  was: "    return np.exp(-softplus(-z))"
  now: "    return np.exp(-softplus(z))"
  note: "inner minus missing"
- style: softplus
  part: sigmoid
  line: 12
  was: "    return np.exp(-softplus(-z))"
  now: "    return np.exp(softplus(-z))"
  note: "outer minus missing"
- style: softplus
  part: lr_cost_function
  line: 16
  was: "    w, t = np.ravel(theta), np.ravel(y)"
  now: "    w, t = np.ravel(theta), np.array(y)"
  note: "labels not flattened"
- style: softplus
  part: lr_cost_function
  line: 17
  was: "    m = t.size"
  now: "    m = X.size"
  note: "size of the wrong array"
- style: softplus
  part: lr_cost_function
  line: 19
  was: "    data_term = np.mean(softplus(z) - t * z)"
  now: "    data_term = np.mean(softplus(z) + t * z)"
  note: "wrong sign on the label term"
- style: softplus
  part: lr_cost_function
  line: 19
  was: "    data_term = np.mean(softplus(z) - t * z)"
  now: "    data_term = np.sum(softplus(z) - t * z)"
  note: "sum for mean"
- style: softplus
  part: lr_cost_function
  line: 20
  was: "    ridge_term = 0.5 * lambda_ / m * (w[1:] @ w[1:])"
  now: "    ridge_term = lambda_ / m * (w[1:] @ w[1:])"
  note: "half missing"
- style: softplus
  part: lr_cost_function
  line: 20
  was: "    ridge_term = 0.5 * lambda_ / m * (w[1:] @ w[1:])"
  now: "    ridge_term = 0.5 * lambda_ / m * (w @ w)"
  note: "intercept penalised"
- style: softplus
  part: lr_cost_function
  line: 21
  was: "    grad = (sigmoid(z) - t) @ X / m"
  now: "    grad = (softplus(z) - t) @ X / m"
  note: "wrong function"
- style: softplus
  part: lr_cost_function
  line: 22
  was: "    grad[1:] += lambda_ / m * w[1:]"
  now: "    grad[1:] = lambda_ / m * w[1:]"
  note: "penalty overwrites the gradient"
- style: softplus
  part: lr_cost_function
  line: 23
  was: "    return data_term + ridge_term, grad.reshape(np.shape(theta))"
  now: "    return data_term + ridge_term, grad.reshape(np.shape(w))"
  note: "shape of the flattened weights"
- style: softplus
  part: one_vs_all
  line: 27
  was: "    design = np.insert(X.astype(float), 0, 1.0, axis=1)"
  now: "    design = np.insert(X.astype(float), 1, 0.0, axis=1)"
  note: "position and value swapped"
- style: softplus
  part: one_vs_all
  line: 29
  was: "    for label in range(num_labels):"
  now: "    for label in range(num_labels - 1):"
  note: "last label skipped"
- style: softplus
  part: one_vs_all
  line: 30
  was: "        target = np.where(y == label, 1.0, 0.0)"
  now: "        target = np.where(y == label, 0.0, 1.0)"
  note: "branches swapped"
- style: softplus
  part: one_vs_all
  line: 33
  was: "            x0=np.zeros(design.shape[1]),"
  now: "            x0=np.zeros(X.shape[1]),"
  note: "start has no intercept"
- style: softplus
  part: one_vs_all
  line: 38
  was: "        fits.append(fit.x)"
  now: "        fits.append(fit.jac)"
  note: "wrong field of the result"
- style: softplus
  part: predict_one_vs_all
  line: 43
  was: "    logits = X @ all_theta[:, 1:].T + all_theta[:, 0]"
  now: "    logits = X @ all_theta[:, 1:].T"
  note: "intercept left out"
- style: softplus
  part: predict_one_vs_all
  line: 43
  was: "    logits = X @ all_theta[:, 1:].T + all_theta[:, 0]"
  now: "    logits = X @ all_theta[:, :-1].T + all_theta[:, 0]"
  note: "wrong end dropped"
- style: softplus
  part: predict_one_vs_all
  line: 44
  was: "    return logits.argmax(axis=-1)"
  now: "    return logits.max(axis=-1)"
  note: "score instead of label"
- style: penalty_mask
  part: sigmoid
  line: 6
  was: "    e = np.exp(z)"
  now: "    e = np.exp(-z)"
  note: "sign taken from the other formula"
- style: penalty_mask
  part: sigmoid
  line: 7
  was: "    return e / (e + 1)"
  now: "    return e / e + 1"
  note: "denominator not bracketed"
- style: penalty_mask
  part: lr_cost_function
  line: 11
  was: "    m, n = X.shape"
  now: "    n, m = X.shape"
  note: "sizes swapped"
- style: penalty_mask
  part: lr_cost_function
  line: 13
  was: "    y = y.flatten()"
  now: "    y.flatten()"
  note: "result not assigned"
- style: penalty_mask
  part: lr_cost_function
  line: 16
  was: "    mask = np.ones(n)"
  now: "    mask = np.zeros(n)"
  note: "mask starts at zero"
- style: penalty_mask
  part: lr_cost_function
  line: 17
  was: "    mask[0] = 0"
  now: "    mask[0] == 0"
  note: "comparison for assignment"
- style: penalty_mask
  part: lr_cost_function
  line: 19
  was: "    p = sigmoid(np.matmul(X, th))"
  now: "    p = sigmoid(np.multiply(X, th))"
  note: "elementwise product"
- style: penalty_mask
  part: lr_cost_function
  line: 20
  was: "    loglik = np.inner(y, np.log(p)) + np.inner(1 - y, np.log(1 - p))"
  now: "    loglik = np.inner(y, np.log(p)) + np.inner(1 - y, 1 - np.log(p))"
  note: "one minus outside the log"
- style: penalty_mask
  part: lr_cost_function
  line: 20
  was: "    loglik = np.inner(y, np.log(p)) + np.inner(1 - y, np.log(1 - p))"
  now: "    loglik = np.inner(y, np.log(p)) - np.inner(1 - y, np.log(1 - p))"
  note: "second term subtracted"
- style: penalty_mask
  part: lr_cost_function
  line: 21
  was: "    J = -loglik / m + lambda_ * np.sum(mask * th**2) / (2 * m)"
  now: "    J = loglik / m + lambda_ * np.sum(mask * th**2) / (2 * m)"
  note: "minus missing"
- style: penalty_mask
  part: lr_cost_function
  line: 21
  was: "    J = -loglik / m + lambda_ * np.sum(mask * th**2) / (2 * m)"
  now: "    J = -loglik / m + lambda_ * np.sum(mask * th**2) / 2 * m"
  note: "divisor not bracketed"
- style: penalty_mask
  part: lr_cost_function
  line: 22
  was: "    grad = (np.matmul(X.T, p - y) + lambda_ * mask * th) / m"
  now: "    grad = (np.matmul(X.T, p - y) + lambda_ * th) / m"
  note: "mask left out"
- style: penalty_mask
  part: lr_cost_function
  line: 22
  was: "    grad = (np.matmul(X.T, p - y) + lambda_ * mask * th) / m"
  now: "    grad = (np.matmul(X, p - y) + lambda_ * mask * th) / m"
  note: "transpose missing"
- style: penalty_mask
  part: one_vs_all
  line: 29
  was: "    all_theta = np.empty((num_labels, n + 1))"
  now: "    all_theta = np.empty((num_labels, n))"
  note: "no room for the intercept"
- style: penalty_mask
  part: one_vs_all
  line: 30
  was: "    for c in range(num_labels):"
  now: "    for c in range(1, num_labels):"
  note: "label 0 skipped"
- style: penalty_mask
  part: one_vs_all
  line: 31
  was: "        yc = 1.0 * (y == c)"
  now: "        yc = 1.0 * (y == c + 1)"
  note: "labels counted from one"
- style: penalty_mask
  part: one_vs_all
  line: 32
  was: "        out = opt.fmin_tnc(lr_cost_function, np.zeros(n + 1), args=(X1, yc, lambda_), disp=0)"
  now: "        out = opt.fmin_tnc(lr_cost_function, np.zeros(n + 1), args=(yc, X1, lambda_), disp=0)"
  note: "arguments swapped"
- style: penalty_mask
  part: one_vs_all
  line: 33
  was: "        all_theta[c, :] = out[0]"
  now: "        all_theta[c, :] = out[1]"
  note: "wrong item of the result"
- style: penalty_mask
  part: predict_one_vs_all
  line: 38
  was: "    X1 = np.c_[np.ones(len(X)), X]"
  now: "    X1 = np.c_[np.zeros(len(X)), X]"
  note: "zeros for ones"
- style: penalty_mask
  part: predict_one_vs_all
  line: 40
  was: "    return np.argmax(p, 0)"
  now: "    return np.argmax(p, 1)"
  note: "wrong axis"
- style: all_at_once
  part: sigmoid
  line: 9
  was: "    return (1 + np.exp(-z)) ** -1"
  now: "    return (1 + np.exp(-z)) * -1"
  note: "product for power"
- style: all_at_once
  part: one_vs_all
  line: 13
  was: "    return np.pad(X, ((0, 0), (1, 0)), constant_values=1)"
  now: "    return np.pad(X, ((0, 0), (0, 1)), constant_values=1)"
  note: "padded on the right"
- style: all_at_once
  part: one_vs_all
  line: 13
  was: "    return np.pad(X, ((0, 0), (1, 0)), constant_values=1)"
  now: "    return np.pad(X, ((0, 0), (1, 0)))"
  note: "padded with zeros"
- style: all_at_once
  part: lr_cost_function
  line: 18
  was: "    errors = sigmoid(Theta @ X.T) - Y"
  now: "    errors = sigmoid(Theta @ X.T - Y)"
  note: "labels subtracted inside the sigmoid"
- style: all_at_once
  part: lr_cost_function
  line: 19
  was: "    shrink = lambda_ * Theta"
  now: "    shrink = Theta"
  note: "strength missing"
- style: all_at_once
  part: lr_cost_function
  line: 20
  was: "    shrink[:, 0] = 0"
  now: "    shrink[0] = 0"
  note: "first row cleared instead of first column"
- style: all_at_once
  part: lr_cost_function
  line: 21
  was: "    return (errors @ X + shrink) / len(X)"
  now: "    return (errors @ X - shrink) / len(X)"
  note: "penalty subtracted"
- style: all_at_once
  part: lr_cost_function
  line: 21
  was: "    return (errors @ X + shrink) / len(X)"
  now: "    return (errors @ X + shrink) / len(Y)"
  note: "divided by the number of classifiers"
- style: all_at_once
  part: lr_cost_function
  line: 25
  was: "    Theta = theta.reshape(1, -1)"
  now: "    Theta = theta.reshape(-1, 1)"
  note: "column for row"
- style: all_at_once
  part: lr_cost_function
  line: 26
  was: "    Y = y.reshape(1, -1)"
  now: "    Y = y.reshape(-1, 1)"
  note: "labels as a column"
- style: all_at_once
  part: lr_cost_function
  line: 27
  was: "    H = sigmoid(Theta @ X.T)"
  now: "    H = Theta @ X.T"
  note: "sigmoid missing"
- style: all_at_once
  part: lr_cost_function
  line: 28
  was: "    J = -(Y * np.log(H) + (1 - Y) * np.log(1 - H)).mean()"
  now: "    J = (-Y * np.log(H) + (1 - Y) * np.log(1 - H)).mean()"
  note: "minus covers only the first term"
- style: all_at_once
  part: lr_cost_function
  line: 29
  was: "    J += lambda_ * np.square(Theta[:, 1:]).sum() / 2 / len(X)"
  now: "    J += lambda_ * np.square(Theta[1:]).sum() / 2 / len(X)"
  note: "slice on the wrong axis"
- style: all_at_once
  part: lr_cost_function
  line: 29
  was: "    J += lambda_ * np.square(Theta[:, 1:]).sum() / 2 / len(X)"
  now: "    J += lambda_ * np.abs(Theta[:, 1:]).sum() / 2 / len(X)"
  note: "absolute value for square"
- style: all_at_once
  part: one_vs_all
  line: 35
  was: "    Y = np.eye(num_labels)[y.ravel()].T"
  now: "    Y = np.eye(num_labels)[y.ravel()]"
  note: "transpose missing"
- style: all_at_once
  part: one_vs_all
  line: 35
  was: "    Y = np.eye(num_labels)[y.ravel()].T"
  now: "    Y = np.eye(num_labels)[y.ravel() - 1].T"
  note: "labels shifted as if one-based"
- style: all_at_once
  part: one_vs_all
  line: 37
  was: "    Theta = np.zeros((num_labels, A.shape[1]))"
  now: "    Theta = np.zeros((num_labels, A.shape[0]))"
  note: "wrong dimension"
- style: all_at_once
  part: one_vs_all
  line: 39
  was: "        Theta -= rate * gradients(Theta, A, Y, lambda_)"
  now: "        Theta += rate * gradients(Theta, A, Y, lambda_)"
  note: "steps uphill"
- style: all_at_once
  part: one_vs_all
  line: 40
  was: "    return Theta"
  now: "        return Theta"
  note: "return inside the loop"
- style: all_at_once
  part: predict_one_vs_all
  line: 44
  was: "    return (all_theta @ with_bias(X).T).argmax(axis=0)"
  now: "    return (all_theta @ with_bias(X).T).argmin(axis=0)"
  note: "least confident label"
- style: plain_lists
  part: sigmoid
  line: 8
  was: "    if t < -700:"
  now: "    if t < 700:"
  note: "minus missing in the guard"
- style: plain_lists
  part: sigmoid
  line: 10
  was: "    return 1 / (1 + math.exp(-t))"
  now: "    return 1 / (1 - math.exp(-t))"
  note: "minus for plus"
- style: plain_lists
  part: sigmoid
  line: 14
  was: "    values = [logistic(t) for t in np.ravel(z)]"
  now: "    values = [logistic(t) for t in z]"
  note: "input not flattened"
- style: plain_lists
  part: sigmoid
  line: 15
  was: "    return np.reshape(values, np.shape(z))"
  now: "    return np.reshape(values, np.size(z))"
  note: "size for shape"
- style: plain_lists
  part: lr_cost_function
  line: 19
  was: "    return sum(p * q for p, q in zip(a, b, strict=True))"
  now: "    return sum(p + q for p, q in zip(a, b, strict=True))"
  note: "sum for product"
- style: plain_lists
  part: lr_cost_function
  line: 24
  was: "    labels = y.ravel().tolist()"
  now: "    labels = y.tolist()"
  note: "labels not flattened"
- style: plain_lists
  part: lr_cost_function
  line: 30
  was: "        if label == 1:"
  now: "        if label == 0:"
  note: "cases swapped"
- style: plain_lists
  part: lr_cost_function
  line: 31
  was: "            total -= math.log(max(h, 1e-300))"
  now: "            total += math.log(max(h, 1e-300))"
  note: "log added"
- style: plain_lists
  part: lr_cost_function
  line: 33
  was: "            total -= math.log(max(1 - h, 1e-300))"
  now: "            total -= math.log(min(1 - h, 1e-300))"
  note: "min for max"
- style: plain_lists
  part: lr_cost_function
  line: 33
  was: "            total -= math.log(max(1 - h, 1e-300))"
  now: "            total -= math.log(max(h - 1, 1e-300))"
  note: "difference reversed"
- style: plain_lists
  part: lr_cost_function
  line: 35
  was: "            grad[j] += (h - label) * x / m"
  now: "            grad[j] = (h - label) * x / m"
  note: "only the last example counts"
- style: plain_lists
  part: lr_cost_function
  line: 35
  was: "            grad[j] += (h - label) * x / m"
  now: "            grad[j] += h - label * x / m"
  note: "error not bracketed"
- style: plain_lists
  part: lr_cost_function
  line: 37
  was: "        total += lambda_ / 2 * weights[j] ** 2"
  now: "        total += lambda_ / 2 * weights[j] * 2"
  note: "doubled instead of squared"
- style: plain_lists
  part: lr_cost_function
  line: 38
  was: "        grad[j] += lambda_ / m * weights[j]"
  now: "    grad[j] += lambda_ / m * weights[j]"
  note: "penalty gradient outside the loop"
- style: plain_lists
  part: lr_cost_function
  line: 39
  was: "    return total / m, np.reshape(grad, theta.shape)"
  now: "    return total, np.reshape(grad, theta.shape)"
  note: "not averaged"
- style: plain_lists
  part: one_vs_all
  line: 46
  was: "        is_k = np.array([float(label == k) for label in y.ravel()])"
  now: "        is_k = np.array([float(label != k) for label in y.ravel()])"
  note: "test inverted"
- style: plain_lists
  part: one_vs_all
  line: 47
  was: "        start = [0.0] * len(rows[0])"
  now: "        start = [0.0] * len(rows)"
  note: "one weight for each example"
- style: plain_lists
  part: one_vs_all
  line: 48
  was: "        best = minimize(lr_cost_function, start, args=(rows, is_k, lambda_), jac=True)"
  now: "        best = minimize(lr_cost_function, start, args=(rows, is_k, lambda_))"
  note: "jac not set"
- style: plain_lists
  part: predict_one_vs_all
  line: 56
  was: "        scores = [dot([1.0, *row], weights) for weights in all_theta.tolist()]"
  now: "        scores = [dot([*row, 1.0], weights) for weights in all_theta.tolist()]"
  note: "one put last"
- style: plain_lists
  part: predict_one_vs_all
  line: 57
  was: "        guesses.append(scores.index(max(scores)))"
  now: "    guesses.append(scores.index(max(scores)))"
  note: "append outside the loop"
- style: adam
  part: sigmoid
  line: 5
  was: "    return 1.0 / (1.0 + np.e ** (-z))"
  now: "    return 1.0 / (1.0 + np.e ** (z))"
  note: "minus missing"
- style: adam
  part: sigmoid
  line: 5
  was: "    return 1.0 / (1.0 + np.e ** (-z))"
  now: "    return 1.0 / (1.0 + np.exp ** (-z))"
  note: "function used as the constant"
- style: adam
  part: lr_cost_function
  line: 9
  was: "    batch_size = X.shape[0]"
  now: "    batch_size = X.shape[1]"
  note: "features counted"
- style: adam
  part: lr_cost_function
  line: 12
  was: "    decayed = np.concatenate(([0.0], params[1:]))"
  now: "    decayed = np.concatenate(([1.0], params[1:]))"
  note: "one for the intercept slot"
- style: adam
  part: lr_cost_function
  line: 12
  was: "    decayed = np.concatenate(([0.0], params[1:]))"
  now: "    decayed = np.concatenate(([0.0], params[:-1]))"
  note: "wrong end dropped"
- style: adam
  part: lr_cost_function
  line: 15
  was: "    bce = -targets * np.log(probs) - (1 - targets) * np.log1p(-probs)"
  now: "    bce = -targets * np.log(probs) - (1 - targets) * np.log1p(1 - probs)"
  note: "one added twice"
- style: adam
  part: lr_cost_function
  line: 15
  was: "    bce = -targets * np.log(probs) - (1 - targets) * np.log1p(-probs)"
  now: "    bce = targets * np.log(probs) - (1 - targets) * np.log1p(-probs)"
  note: "leading minus missing"
- style: adam
  part: lr_cost_function
  line: 16
  was: "    loss = bce.mean() + lambda_ / (2 * batch_size) * decayed.dot(decayed)"
  now: "    loss = bce.mean() + lambda_ / (2 * batch_size) * decayed.sum() ** 2"
  note: "square of the sum"
- style: adam
  part: lr_cost_function
  line: 17
  was: "    grad = X.T.dot(probs - targets) / batch_size + lambda_ / batch_size * decayed"
  now: "    grad = X.T.dot(targets - probs) / batch_size + lambda_ / batch_size * decayed"
  note: "error reversed"
- style: adam
  part: lr_cost_function
  line: 17
  was: "    grad = X.T.dot(probs - targets) / batch_size + lambda_ / batch_size * decayed"
  now: "    grad = X.T.dot(probs - targets) / batch_size + lambda_ / batch_size * params"
  note: "intercept decayed"
- style: adam
  part: lr_cost_function
  line: 18
  was: "    return loss, grad.reshape(theta.shape)"
  now: "    return bce, grad.reshape(theta.shape)"
  note: "per-example losses returned"
- style: adam
  part: one_vs_all
  line: 25
  was: "    for t in range(1, epochs + 1):"
  now: "    for t in range(epochs):"
  note: "step count starts at zero"
- style: adam
  part: one_vs_all
  line: 28
  was: "        second = beta2 * second + (1 - beta2) * g**2"
  now: "        second = beta2 * second + (1 - beta2) * g"
  note: "square missing"
- style: adam
  part: one_vs_all
  line: 31
  was: "        params = params - lr * first_hat / (np.sqrt(second_hat) + 1e-8)"
  now: "        params = params - lr * first_hat / (np.sqrt(second_hat) + 1e8)"
  note: "exponent sign missing"
- style: adam
  part: one_vs_all
  line: 31
  was: "        params = params - lr * first_hat / (np.sqrt(second_hat) + 1e-8)"
  now: "        params = -lr * first_hat / (np.sqrt(second_hat) + 1e-8)"
  note: "old value dropped"
- style: adam
  part: one_vs_all
  line: 36
  was: "    inputs = np.concatenate((np.ones((X.shape[0], 1)), X), axis=1)"
  now: "    inputs = np.concatenate((np.ones((X.shape[0], 1)), X), axis=0)"
  note: "wrong axis"
- style: adam
  part: one_vs_all
  line: 39
  was: "        targets = (y == cls).astype(np.float64)"
  now: "        targets = (y >= cls).astype(np.float64)"
  note: "wrong comparison"
- style: adam
  part: one_vs_all
  line: 45
  was: "    return np.vstack(heads)"
  now: "    return np.hstack(heads)"
  note: "joined end to end"
- style: adam
  part: predict_one_vs_all
  line: 49
  was: "    bias, kernel = all_theta[:, 0], all_theta[:, 1:]"
  now: "    bias, kernel = all_theta[0, 0], all_theta[:, 1:]"
  note: "one bias for every class"
- style: adam
  part: predict_one_vs_all
  line: 50
  was: "    logits = X.dot(kernel.T) + bias"
  now: "    logits = X.dot(kernel.T) - bias"
  note: "bias subtracted"
- style: boolean_masks
  part: sigmoid
  line: 8
  was: "    out = np.empty(z.shape)"
  now: "    out = np.empty(len(z))"
  note: "length for shape"
- style: boolean_masks
  part: sigmoid
  line: 10
  was: "    out[up] = 1 / (1 + np.exp(-z[up]))"
  now: "    out[up] = 1 / (1 + np.exp(-z))"
  note: "mask missing on the right"
- style: boolean_masks
  part: sigmoid
  line: 11
  was: "    small = np.exp(z[~up])"
  now: "    small = np.exp(-z[~up])"
  note: "minus copied from the other branch"
- style: boolean_masks
  part: sigmoid
  line: 12
  was: "    out[~up] = small / (1 + small)"
  now: "    out[~up] = 1 / (1 + small)"
  note: "numerator copied from the other branch"
- style: boolean_masks
  part: sigmoid
  line: 12
  was: "    out[~up] = small / (1 + small)"
  now: "    out[up] = small / (1 + small)"
  note: "mask not negated"
- style: boolean_masks
  part: lr_cost_function
  line: 19
  was: "    yes = y.ravel() == 1"
  now: "    yes = y == 1"
  note: "labels not flattened"
- style: boolean_masks
  part: lr_cost_function
  line: 22
  was: "    cost_yes = -np.log(h[yes]).sum()"
  now: "    cost_yes = -np.log(h[yes]).mean()"
  note: "averaged twice"
- style: boolean_masks
  part: lr_cost_function
  line: 22
  was: "    cost_yes = -np.log(h[yes]).sum()"
  now: "    cost_yes = -np.log10(h[yes]).sum()"
  note: "wrong base"
- style: boolean_masks
  part: lr_cost_function
  line: 24
  was: "    penalty = lambda_ * np.linalg.norm(w[1:]) ** 2 / 2"
  now: "    penalty = lambda_ * np.linalg.norm(w[1:]) / 2"
  note: "norm not squared"
- style: boolean_masks
  part: lr_cost_function
  line: 25
  was: "    J = (cost_yes + cost_no + penalty) / m"
  now: "    J = (cost_yes + cost_no) / m + penalty"
  note: "penalty not divided"
- style: boolean_masks
  part: lr_cost_function
  line: 28
  was: "    miss[yes] -= 1"
  now: "    miss[yes] = -1"
  note: "assignment for subtraction"
- style: boolean_masks
  part: lr_cost_function
  line: 29
  was: "    grad = X.T @ miss"
  now: "    grad = X.T @ h"
  note: "wrong variable"
- style: boolean_masks
  part: lr_cost_function
  line: 30
  was: "    grad[1:] = grad[1:] + lambda_ * w[1:]"
  now: "    grad[1:] = grad[1:] + lambda_ / m * w[1:]"
  note: "divided twice"
- style: boolean_masks
  part: lr_cost_function
  line: 31
  was: "    return J, (grad / m).reshape(theta.shape)"
  now: "    return J, (grad / m)"
  note: "shape not restored"
- style: boolean_masks
  part: one_vs_all
  line: 39
  was: "    return lr_cost_function(theta, X, y, lambda_)[1]"
  now: "    return lr_cost_function(theta, X, y, 0)[1]"
  note: "penalty left out of the gradient"
- style: boolean_masks
  part: one_vs_all
  line: 46
  was: "    all_theta = np.zeros((num_labels, n + 1))"
  now: "    all_theta = np.zeros((num_labels, n + 1), dtype=int)"
  note: "integer result"
- style: boolean_masks
  part: one_vs_all
  line: 49
  was: "        wanted[y.ravel() == k] = 1"
  now: "        wanted[y.ravel() == k] = k"
  note: "label stored instead of one"
- style: boolean_masks
  part: one_vs_all
  line: 51
  was: "        all_theta[k] = fmin_bfgs(cost_only, all_theta[k], grad_only, args=extra, disp=False)"
  now: "    all_theta[k] = fmin_bfgs(cost_only, all_theta[k], grad_only, args=extra, disp=False)"
  note: "fit outside the loop"
- style: boolean_masks
  part: predict_one_vs_all
  line: 56
  was: "    best = np.full(len(X), -np.inf)"
  now: "    best = np.full(len(X), 0.0)"
  note: "best score starts at zero"
- style: boolean_masks
  part: predict_one_vs_all
  line: 62
  was: "        best[better] = score[better]"
  now: "        best = score"
  note: "best score overwritten everywhere"
- style: functional
  part: sigmoid
  line: 10
  was: "    return np.reciprocal(1.0 + np.exp(np.negative(z)))"
  now: "    return np.reciprocal(1.0) + np.exp(np.negative(z))"
  note: "bracket closed early"
- style: functional
  part: sigmoid
  line: 10
  was: "    return np.reciprocal(1.0 + np.exp(np.negative(z)))"
  now: "    return np.reciprocal(1.0 + np.log(np.negative(z)))"
  note: "log for exp"
- style: functional
  part: lr_cost_function
  line: 14
  was: "    return np.insert(array, 0, value, axis=-1)"
  now: "    return np.insert(array, 0, value, axis=0)"
  note: "wrong axis"
- style: functional
  part: lr_cost_function
  line: 18
  was: "    return -np.average(np.log(np.where(y == 1, h, 1 - h)))"
  now: "    return -np.average(np.log(np.where(y == 1, 1 - h, h)))"
  note: "branches swapped"
- style: functional
  part: lr_cost_function
  line: 18
  was: "    return -np.average(np.log(np.where(y == 1, h, 1 - h)))"
  now: "    return np.average(np.log(np.where(y == 1, h, 1 - h)))"
  note: "minus missing"
- style: functional
  part: lr_cost_function
  line: 18
  was: "    return -np.average(np.log(np.where(y == 1, h, 1 - h)))"
  now: "    return -np.log(np.average(np.where(y == 1, h, 1 - h)))"
  note: "log of the mean"
- style: functional
  part: lr_cost_function
  line: 22
  was: "    h = sigmoid(np.dot(X, w))"
  now: "    h = sigmoid(np.dot(w, X))"
  note: "operands swapped"
- style: functional
  part: lr_cost_function
  line: 23
  was: "    strength = lambda_ / len(y)"
  now: "    strength = lambda_ // len(y)"
  note: "floor division"
- style: functional
  part: lr_cost_function
  line: 23
  was: "    strength = lambda_ / len(y)"
  now: "    strength = lambda_ / len(w)"
  note: "wrong length"
- style: functional
  part: lr_cost_function
  line: 24
  was: "    slopes = prepend(0, w[1:])"
  now: "    slopes = prepend(0, w)"
  note: "intercept kept"
- style: functional
  part: lr_cost_function
  line: 25
  was: "    value = log_loss(h, y) + strength / 2 * np.dot(slopes, slopes)"
  now: "    value = log_loss(y, h) + strength / 2 * np.dot(slopes, slopes)"
  note: "arguments swapped"
- style: functional
  part: lr_cost_function
  line: 25
  was: "    value = log_loss(h, y) + strength / 2 * np.dot(slopes, slopes)"
  now: "    value = log_loss(h, y) + strength * 2 * np.dot(slopes, slopes)"
  note: "doubled instead of halved"
- style: functional
  part: lr_cost_function
  line: 26
  was: "    return value, np.dot(h - y, X) / len(y) + strength * slopes"
  now: "    return value, np.dot(h - y, X) / len(y)"
  note: "penalty missing from the gradient"
- style: functional
  part: lr_cost_function
  line: 30
  was: "    value, slope = objective(X, y.ravel(), lambda_, theta.ravel())"
  now: "    value, slope = objective(X, y, lambda_, theta.ravel())"
  note: "labels not flattened"
- style: functional
  part: lr_cost_function
  line: 31
  was: "    return value, slope.reshape(theta.shape)"
  now: "    return value, slope.reshape(y.shape)"
  note: "shape of the wrong array"
- style: functional
  part: one_vs_all
  line: 35
  was: "    f = partial(objective, X, np.equal(y, label) * 1.0, lambda_)"
  now: "    f = partial(objective, X, np.equal(y, 1) * 1.0, lambda_)"
  note: "always the same label"
- style: functional
  part: one_vs_all
  line: 36
  was: "    return optimize.minimize(f, np.zeros_like(X[0]), jac=True, method=\"CG\").x"
  now: "    return optimize.minimize(f, np.zeros_like(X[0]), jac=True, method=\"CG\").fun"
  note: "cost instead of weights"
- style: functional
  part: one_vs_all
  line: 40
  was: "    fit_label = partial(fit, prepend(1, X * 1.0), y.ravel(), lambda_)"
  now: "    fit_label = partial(fit, prepend(1, X * 1.0), y.ravel(), num_labels)"
  note: "wrong variable as strength"
- style: functional
  part: one_vs_all
  line: 41
  was: "    return np.array(list(map(fit_label, range(num_labels))))"
  now: "    return np.array(list(map(fit_label, range(1, num_labels + 1))))"
  note: "labels counted from one"
- style: functional
  part: predict_one_vs_all
  line: 45
  was: "    scores = map(partial(np.dot, all_theta), prepend(1, X))"
  now: "    scores = map(partial(np.dot, all_theta), X)"
  note: "ones missing"
- style: in_place
  part: sigmoid
  line: 5
  was: "    s = np.array(z, dtype=float)"
  now: "    s = np.asarray(z, dtype=float)"
  note: "no copy made"
- style: in_place
  part: sigmoid
  line: 6
  was: "    s *= -1"
  now: "    s -= -1"
  note: "wrong operator"
- style: in_place
  part: sigmoid
  line: 7
  was: "    np.exp(s, out=s)"
  now: "    np.exp(s)"
  note: "result thrown away"
- style: in_place
  part: lr_cost_function
  line: 14
  was: "    y = y.reshape(m)"
  now: "    y = y.reshape(m, 1)"
  note: "labels as a column"
- style: in_place
  part: lr_cost_function
  line: 15
  was: "    w = theta.astype(float).ravel()"
  now: "    w = theta.ravel()"
  note: "weights not copied"
- style: in_place
  part: lr_cost_function
  line: 17
  was: "    w[0] = 0  # from here on w is only for the penalty"
  now: "    w[-1] = 0  # from here on w is only for the penalty"
  note: "last weight cleared"
- style: in_place
  part: lr_cost_function
  line: 19
  was: "    J = y @ np.log(h)"
  now: "    J = y * np.log(h)"
  note: "elementwise product"
- style: in_place
  part: lr_cost_function
  line: 20
  was: "    J += (1 - y) @ np.log(1 - h)"
  now: "    J += (y - 1) @ np.log(1 - h)"
  note: "difference reversed"
- style: in_place
  part: lr_cost_function
  line: 21
  was: "    J -= lambda_ / 2 * (w @ w)"
  now: "    J += lambda_ / 2 * (w @ w)"
  note: "penalty has the wrong sign"
- style: in_place
  part: lr_cost_function
  line: 22
  was: "    J /= -m"
  now: "    J /= m"
  note: "minus missing"
- style: in_place
  part: lr_cost_function
  line: 26
  was: "    w *= lambda_"
  now: "    w += lambda_"
  note: "added instead of scaled"
- style: in_place
  part: lr_cost_function
  line: 28
  was: "    grad /= m"
  now: "    grad /= 2 * m"
  note: "half copied from the cost"
- style: in_place
  part: lr_cost_function
  line: 30
  was: "    return J, grad"
  now: "    return grad, J"
  note: "results swapped"
- style: in_place
  part: one_vs_all
  line: 34
  was: "    X = np.column_stack((np.ones(len(X)), X))"
  now: "    X = np.hstack((np.ones(len(X)), X))"
  note: "rank-1 ones stacked"
- style: in_place
  part: one_vs_all
  line: 35
  was: "    all_theta = np.zeros((num_labels, X.shape[1]))"
  now: "    all_theta = np.zeros((num_labels, X.shape[1] + 1))"
  note: "intercept counted twice"
- style: in_place
  part: one_vs_all
  line: 40
  was: "            grad = lr_cost_function(row, X, target, lambda_)[1]"
  now: "            grad = lr_cost_function(row, X, y, lambda_)[1]"
  note: "raw labels passed"
- style: in_place
  part: one_vs_all
  line: 41
  was: "            if np.abs(grad).max() < 1e-5:"
  now: "            if np.abs(grad).max() > 1e-5:"
  note: "stop test inverted"
- style: in_place
  part: one_vs_all
  line: 43
  was: "            row -= step * grad  # row is a view, so this fills all_theta"
  now: "            row = row - step * grad  # row is a view, so this fills all_theta"
  note: "view rebound"
- style: in_place
  part: predict_one_vs_all
  line: 49
  was: "    scores += X @ all_theta.T[1:]"
  now: "    scores += X @ all_theta[1:].T"
  note: "sliced before the transpose"
- style: in_place
  part: predict_one_vs_all
  line: 50
  was: "    scores += all_theta.T[0]"
  now: "    scores *= all_theta.T[0]"
  note: "intercept multiplied"
- style: input_checks
  part: lr_cost_function
  line: 9
  was: "    values = np.asarray(values, dtype=float)"
  now: "    values = np.asarray(values, dtype=int)"
  note: "values truncated"
- style: input_checks
  part: lr_cost_function
  line: 10
  was: "    if values.ndim == 2:"
  now: "    if values.ndim == 1:"
  note: "wrong rank tested"
- style: input_checks
  part: lr_cost_function
  line: 11
  was: "        values = values[:, 0]"
  now: "        values = values[0, :]"
  note: "first row for first column"
- style: input_checks
  part: lr_cost_function
  line: 12
  was: "    if len(values) != length:"
  now: "    if len(values) == length:"
  note: "check inverted"
- style: input_checks
  part: one_vs_all
  line: 19
  was: "    intercept = np.ones((X.shape[0], 1))"
  now: "    intercept = np.ones(X.shape[0], 1)"
  note: "shape not a tuple"
- style: input_checks
  part: one_vs_all
  line: 20
  was: "    return np.append(intercept, X, axis=1)"
  now: "    return np.append(intercept, X)"
  note: "axis missing"
- style: input_checks
  part: one_vs_all
  line: 20
  was: "    return np.append(intercept, X, axis=1)"
  now: "    return np.append(X, intercept, axis=1)"
  note: "ones put last"
- style: input_checks
  part: sigmoid
  line: 24
  was: "    return expit(np.asarray(z, dtype=float))"
  now: "    return expit(-np.asarray(z, dtype=float))"
  note: "needless minus"
- style: input_checks
  part: lr_cost_function
  line: 32
  was: "    y = _vector(y, n_samples, \"y\")"
  now: "    _vector(y, n_samples, \"y\")"
  note: "result not assigned"
- style: input_checks
  part: lr_cost_function
  line: 35
  was: "    likelihood = xlogy(y, proba) + xlogy(1 - y, 1 - proba)"
  now: "    likelihood = xlogy(y, proba) + xlogy(1 - y, proba)"
  note: "one minus missing"
- style: input_checks
  part: lr_cost_function
  line: 36
  was: "    cost = -likelihood.sum() / n_samples"
  now: "    cost = -likelihood.sum() / n_features"
  note: "wrong count"
- style: input_checks
  part: lr_cost_function
  line: 37
  was: "    grad = np.mean((proba - y)[:, np.newaxis] * X, axis=0)"
  now: "    grad = np.mean((proba - y)[:, np.newaxis] * X, axis=1)"
  note: "wrong axis"
- style: input_checks
  part: lr_cost_function
  line: 37
  was: "    grad = np.mean((proba - y)[:, np.newaxis] * X, axis=0)"
  now: "    grad = np.mean((proba - y) * X, axis=0)"
  note: "new axis missing"
- style: input_checks
  part: lr_cost_function
  line: 39
  was: "        cost += lambda_ * np.sum(coef[1:] ** 2) / (2 * n_samples)"
  now: "        cost += lambda_ * np.sum(coef[2:] ** 2) / (2 * n_samples)"
  note: "first slope not penalised"
- style: input_checks
  part: lr_cost_function
  line: 39
  was: "        cost += lambda_ * np.sum(coef[1:] ** 2) / (2 * n_samples)"
  now: "        cost = lambda_ * np.sum(coef[1:] ** 2) / (2 * n_samples)"
  note: "penalty replaces the cost"
- style: input_checks
  part: lr_cost_function
  line: 40
  was: "        grad[1:] += lambda_ * coef[1:] / n_samples"
  now: "        grad[1:] += lambda_ * coef[1] / n_samples"
  note: "colon missing"
- style: input_checks
  part: lr_cost_function
  line: 41
  was: "    if np.ndim(theta) == 2:"
  now: "    if np.ndim(X) == 2:"
  note: "rank of the wrong array"
- style: input_checks
  part: one_vs_all
  line: 49
  was: "    if y.min() < 0 or y.max() >= num_labels:"
  now: "    if y.min() < 1 or y.max() >= num_labels:"
  note: "label 0 refused"
- style: input_checks
  part: one_vs_all
  line: 57
  was: "        all_theta[label] = result.x"
  now: "        all_theta[:, label] = result.x"
  note: "stored as a column"
- style: input_checks
  part: predict_one_vs_all
  line: 63
  was: "    if design.shape[1] != all_theta.shape[1]:"
  now: "    if design.shape[1] != all_theta.shape[0]:"
  note: "wrong dimension checked"
- style: coordinate_descent
  part: sigmoid
  line: 5
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * (1 + np.tanh(z))"
  note: "half missing"
- style: coordinate_descent
  part: sigmoid
  line: 5
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * (1 + np.tan(z / 2))"
  note: "tan for tanh"
- style: coordinate_descent
  part: lr_cost_function
  line: 12
  was: "    h = sigmoid((X * t).sum(axis=1))"
  now: "    h = sigmoid((X * t).sum(axis=0))"
  note: "wrong axis"
- style: coordinate_descent
  part: lr_cost_function
  line: 13
  was: "    J = np.sum(-y * np.log(h) - (1 - y) * np.log(1 - h)) / m"
  now: "    J = np.sum(-y * np.log(h) - 1 - y * np.log(1 - h)) / m"
  note: "brackets missing"
- style: coordinate_descent
  part: lr_cost_function
  line: 14
  was: "    grad = np.zeros_like(theta, dtype=float)"
  now: "    grad = np.zeros_like(t, dtype=float)"
  note: "shape of the flattened weights"
- style: coordinate_descent
  part: lr_cost_function
  line: 15
  was: "    for j in range(n):"
  now: "    for j in range(1, n):"
  note: "intercept skipped"
- style: coordinate_descent
  part: lr_cost_function
  line: 16
  was: "        grad[j] = np.mean((h - y) * X[:, j])"
  now: "        grad[j] = np.mean((h - y) * X[j])"
  note: "row for column"
- style: coordinate_descent
  part: lr_cost_function
  line: 16
  was: "        grad[j] = np.mean((h - y) * X[:, j])"
  now: "        grad[j] = np.sum((h - y) * X[:, j])"
  note: "sum for mean"
- style: coordinate_descent
  part: lr_cost_function
  line: 17
  was: "        if j > 0:"
  now: "        if j > 1:"
  note: "first slope not penalised"
- style: coordinate_descent
  part: lr_cost_function
  line: 18
  was: "            J = J + lambda_ * t[j] ** 2 / (2 * m)"
  now: "            J = J + lambda_ * t[j] ** 2 / (2 * n)"
  note: "wrong count"
- style: coordinate_descent
  part: lr_cost_function
  line: 19
  was: "            grad[j] = grad[j] + lambda_ * t[j] / m"
  now: "            grad[j] = grad[j] + lambda_ * t[j] ** 2 / m"
  note: "square copied from the cost"
- style: coordinate_descent
  part: one_vs_all
  line: 30
  was: "        for j in range(n):"
  now: "        for j in range(n - 1):"
  note: "last weight never moved"
- style: coordinate_descent
  part: one_vs_all
  line: 32
  was: "            lam = lambda_ if j > 0 else 0"
  now: "            lam = lambda_ if j >= 0 else 0"
  note: "intercept penalised"
- style: coordinate_descent
  part: one_vs_all
  line: 33
  was: "            slope = col @ (sigmoid(scores) - y) + lam * t[j]"
  now: "            slope = col @ (sigmoid(scores) - y) - lam * t[j]"
  note: "penalty subtracted"
- style: coordinate_descent
  part: one_vs_all
  line: 34
  was: "            change = -slope / (col @ col / 4 + lam)"
  now: "            change = slope / (col @ col / 4 + lam)"
  note: "steps uphill"
- style: coordinate_descent
  part: one_vs_all
  line: 36
  was: "            scores += change * col"
  now: "            scores += t[j] * col"
  note: "weight used for the change"
- style: coordinate_descent
  part: one_vs_all
  line: 37
  was: "            biggest = max(biggest, abs(change))"
  now: "            biggest = min(biggest, abs(change))"
  note: "min for max"
- style: coordinate_descent
  part: one_vs_all
  line: 44
  was: "    X = np.hstack([np.ones_like(X[:, :1]), X])"
  now: "    X = np.hstack([np.ones_like(X[:, 0]), X])"
  note: "ones are rank-1"
- style: coordinate_descent
  part: predict_one_vs_all
  line: 51
  was: "    ranking = np.argsort(-X @ all_theta.T, axis=1, kind=\"stable\")"
  now: "    ranking = np.argsort(X @ all_theta.T, axis=1, kind=\"stable\")"
  note: "sorted ascending"
- style: coordinate_descent
  part: predict_one_vs_all
  line: 52
  was: "    return ranking[:, 0]"
  now: "    return ranking[:, :1]"
  note: "result is a column"
- style: spanish_names
  part: sigmoid
  line: 7
  was: "    denominador = 1 + numpy.exp(-1 * z)"
  now: "    denominador = 1 + numpy.exp(-1 + z)"
  note: "plus for times"
- style: spanish_names
  part: sigmoid
  line: 7
  was: "    denominador = 1 + numpy.exp(-1 * z)"
  now: "    denominador = 1 + np.exp(-1 * z)"
  note: "alias never imported"
- style: spanish_names
  part: sigmoid
  line: 8
  was: "    return numpy.divide(1, denominador)"
  now: "    return numpy.divide(denominador, 1)"
  note: "operands swapped"
- style: spanish_names
  part: lr_cost_function
  line: 12
  was: "    filas = numpy.size(X, 0)"
  now: "    filas = numpy.size(X)"
  note: "all entries counted"
- style: spanish_names
  part: lr_cost_function
  line: 14
  was: "    etiquetas = numpy.reshape(y, (-1, 1))"
  now: "    etiquetas = numpy.reshape(y, -1)"
  note: "labels rank-1"
- style: spanish_names
  part: lr_cost_function
  line: 15
  was: "    hipotesis = sigmoid(numpy.dot(X, pesos))"
  now: "    hipotesis = sigmoid(numpy.dot(X, theta))"
  note: "weights not reshaped"
- style: spanish_names
  part: lr_cost_function
  line: 19
  was: "    negativos = numpy.multiply(1 - etiquetas, numpy.log(1 - hipotesis))"
  now: "    negativos = numpy.multiply(etiquetas, numpy.log(1 - hipotesis))"
  note: "one minus missing"
- style: spanish_names
  part: lr_cost_function
  line: 20
  was: "    castigo = (lambda_ / (2 * filas)) * numpy.sum(numpy.power(pesos[1:], 2))"
  now: "    castigo = (lambda_ / (2 * filas)) * numpy.sum(numpy.power(2, pesos[1:]))"
  note: "base and exponent swapped"
- style: spanish_names
  part: lr_cost_function
  line: 20
  was: "    castigo = (lambda_ / (2 * filas)) * numpy.sum(numpy.power(pesos[1:], 2))"
  now: "    castigo = (lambda_ / filas) * numpy.sum(numpy.power(pesos[1:], 2))"
  note: "half missing"
- style: spanish_names
  part: lr_cost_function
  line: 21
  was: "    coste = (-1 / filas) * numpy.sum(positivos + negativos) + castigo"
  now: "    coste = (-1 / filas) * numpy.sum(positivos - negativos) + castigo"
  note: "second term subtracted"
- style: spanish_names
  part: lr_cost_function
  line: 21
  was: "    coste = (-1 / filas) * numpy.sum(positivos + negativos) + castigo"
  now: "    coste = (-1 / filas) * numpy.sum(positivos + negativos) - castigo"
  note: "penalty subtracted"
- style: spanish_names
  part: lr_cost_function
  line: 24
  was: "    sin_castigo = (1 / filas) * numpy.dot(numpy.transpose(X), hipotesis - etiquetas)"
  now: "    sin_castigo = (1 / filas) * numpy.dot(numpy.transpose(X), hipotesis + etiquetas)"
  note: "plus for minus"
- style: spanish_names
  part: lr_cost_function
  line: 25
  was: "    gradiente = sin_castigo + (lambda_ / filas) * pesos"
  now: "    gradiente = sin_castigo + (lambda_ * filas) * pesos"
  note: "times for divide"
- style: spanish_names
  part: lr_cost_function
  line: 26
  was: "    gradiente[0] = sin_castigo[0]"
  now: "    gradiente[0] = 0"
  note: "intercept gradient cleared"
- style: spanish_names
  part: one_vs_all
  line: 31
  was: "    unos = numpy.ones((numpy.size(X, 0), 1))"
  now: "    unos = numpy.ones((numpy.size(X, 1), 1))"
  note: "columns counted"
- style: spanish_names
  part: one_vs_all
  line: 39
  was: "    clase = 0"
  now: "    clase = 1"
  note: "first class skipped"
- style: spanish_names
  part: one_vs_all
  line: 40
  was: "    while clase < num_labels:"
  now: "    while clase <= num_labels:"
  note: "one class too many"
- style: spanish_names
  part: one_vs_all
  line: 41
  was: "        binario = numpy.where(y == clase, 1, 0)"
  now: "        binario = numpy.where(y == clase, 1, -1)"
  note: "negative class is minus one"
- style: spanish_names
  part: one_vs_all
  line: 44
  was: "        resultado[clase] = optimo"
  now: "        resultado[clase] = inicial"
  note: "start stored"
- style: spanish_names
  part: predict_one_vs_all
  line: 50
  was: "    puntos = numpy.dot(poner_unos(X), numpy.transpose(all_theta))"
  now: "    puntos = numpy.dot(poner_unos(X), all_theta)"
  note: "transpose missing"
- style: root_finder
  part: sigmoid
  line: 16
  was: "    return 1 - 1 / (1 + np.exp(z))"
  now: "    return 1 - 1 / (1 + np.exp(-z))"
  note: "sign taken from the other formula"
- style: root_finder
  part: lr_cost_function
  line: 20
  was: "    L = lambda_ * np.identity(X.shape[1])"
  now: "    L = lambda_ * np.identity(X.shape[0])"
  note: "wrong dimension"
- style: root_finder
  part: lr_cost_function
  line: 20
  was: "    L = lambda_ * np.identity(X.shape[1])"
  now: "    L = lambda_ + np.identity(X.shape[1])"
  note: "plus for times"
- style: root_finder
  part: lr_cost_function
  line: 21
  was: "    L[0, 0] = 0"
  now: "    L[1, 1] = 0"
  note: "one-based index"
- style: root_finder
  part: lr_cost_function
  line: 21
  was: "    L[0, 0] = 0"
  now: "    L[0, 0] = 1"
  note: "intercept penalty set to one"
- style: root_finder
  part: lr_cost_function
  line: 22
  was: "    return Problem(X, np.ravel(y), L)"
  now: "    return Problem(X, y, L)"
  note: "labels not flattened"
- style: root_finder
  part: lr_cost_function
  line: 27
  was: "    per_example = p.y * np.log(sigmoid(z)) + (1 - p.y) * np.log(sigmoid(-z))"
  now: "    per_example = p.y * np.log(sigmoid(z)) + (1 - p.y) * np.log(sigmoid(1 - z))"
  note: "one minus inside the sigmoid"
- style: root_finder
  part: lr_cost_function
  line: 28
  was: "    return (w @ p.L @ w / 2 - per_example.sum()) / len(p.y)"
  now: "    return (w @ p.L @ w - per_example.sum()) / len(p.y)"
  note: "half missing"
- style: root_finder
  part: lr_cost_function
  line: 28
  was: "    return (w @ p.L @ w / 2 - per_example.sum()) / len(p.y)"
  now: "    return (w @ p.L @ w / 2 - per_example.mean()) / len(p.y)"
  note: "averaged twice"
- style: root_finder
  part: lr_cost_function
  line: 32
  was: "    residual = sigmoid(p.X @ w) - p.y"
  now: "    residual = sigmoid(p.X * w) - p.y"
  note: "elementwise product"
- style: root_finder
  part: lr_cost_function
  line: 33
  was: "    return (p.X.T @ residual + p.L @ w) / len(p.y)"
  now: "    return (p.X.T @ residual + p.L * w) / len(p.y)"
  note: "penalty broadcast to a matrix"
- style: root_finder
  part: lr_cost_function
  line: 33
  was: "    return (p.X.T @ residual + p.L @ w) / len(p.y)"
  now: "    return p.X.T @ residual + p.L @ w / len(p.y)"
  note: "only the penalty divided"
- style: root_finder
  part: lr_cost_function
  line: 38
  was: "    w = np.ravel(theta)"
  now: "    w = np.transpose(theta)"
  note: "transposed instead of flattened"
- style: root_finder
  part: lr_cost_function
  line: 39
  was: "    return value(w, p), gradient(w, p).reshape(theta.shape)"
  now: "    return value(w, p), gradient(w, p).reshape(-1, 1)"
  note: "always a column"
- style: root_finder
  part: one_vs_all
  line: 44
  was: "    augmented = np.block([np.ones((m, 1)), X])"
  now: "    augmented = np.block([np.ones((n, 1)), X])"
  note: "wrong count of ones"
- style: root_finder
  part: one_vs_all
  line: 47
  was: "        p = make_problem(augmented, (y == k) + 0.0, lambda_)"
  now: "        p = make_problem(X, (y == k) + 0.0, lambda_)"
  note: "ones missing"
- style: root_finder
  part: one_vs_all
  line: 48
  was: "        solutions[k] = root(gradient, np.zeros(n + 1), args=(p,), method=\"lm\").x"
  now: "        solutions[k] = root(value, np.zeros(n + 1), args=(p,), method=\"lm\").x"
  note: "root of the cost"
- style: root_finder
  part: one_vs_all
  line: 49
  was: "    return np.array(list(solutions.values()))"
  now: "    return np.array(list(solutions))"
  note: "keys instead of values"
- style: root_finder
  part: predict_one_vs_all
  line: 53
  was: "    intercepts, slopes = np.hsplit(all_theta, [1])"
  now: "    slopes, intercepts = np.hsplit(all_theta, [1])"
  note: "pieces swapped"
- style: root_finder
  part: predict_one_vs_all
  line: 55
  was: "    return np.argmax(confidence, axis=0)"
  now: "    return np.argmax(confidence)"
  note: "axis missing"
- style: fmin_fprime
  part: sigmoid
  line: 8
  was: "    denominator = 1.0 + np.exp(-z)"
  now: "    denominator = 1.0 + np.exp(z)"
  note: "minus sign lost in the exponent"
- style: fmin_fprime
  part: sigmoid
  line: 9
  was: "    return 1.0 / denominator"
  now: "    return 1.0 // denominator"
  note: "floor division"
- style: fmin_fprime
  part: lr_cost_function
  line: 14
  was: "    theta = theta.flatten()"
  now: "    theta = theta.flatten"
  note: "method not called"
- style: fmin_fprime
  part: lr_cost_function
  line: 15
  was: "    y = y.flatten()"
  now: "    y.flatten()"
  note: "flattened y thrown away"
- style: fmin_fprime
  part: lr_cost_function
  line: 16
  was: "    m = len(y)"
  now: "    m = len(theta)"
  note: "m counts the weights"
- style: fmin_fprime
  part: lr_cost_function
  line: 18
  was: "    h = sigmoid(np.dot(X, theta))"
  now: "    h = np.dot(X, sigmoid(theta))"
  note: "sigmoid applied to the weights"
- style: fmin_fprime
  part: lr_cost_function
  line: 19
  was: "    theta_reg = theta.copy()"
  now: "    theta_reg = theta[1:].copy()"
  note: "intercept sliced off as well as zeroed"
- style: fmin_fprime
  part: lr_cost_function
  line: 20
  was: "    theta_reg[0] = 0"
  now: "    theta_reg[1] = 0"
  note: "index 1 zeroed"
- style: fmin_fprime
  part: lr_cost_function
  line: 23
  was: "    second = np.dot(1 - y, np.log(1 - h))"
  now: "    second = np.dot(1 - y, 1 - np.log(h))"
  note: "1 minus outside the log"
- style: fmin_fprime
  part: lr_cost_function
  line: 24
  was: "    reg = lambda_ / (2 * m) * np.dot(theta_reg, theta_reg)"
  now: "    reg = lambda_ / 2 * m * np.dot(theta_reg, theta_reg)"
  note: "denominator not bracketed"
- style: fmin_fprime
  part: lr_cost_function
  line: 25
  was: "    J = -(first + second) / m + reg"
  now: "    J = (-first + second) / m + reg"
  note: "minus covers only the first term"
- style: fmin_fprime
  part: lr_cost_function
  line: 27
  was: "    grad = np.dot(X.T, h - y) / m"
  now: "    grad = np.dot(X, h - y) / m"
  note: "transpose missing"
- style: fmin_fprime
  part: lr_cost_function
  line: 28
  was: "    grad = grad + lambda_ / m * theta_reg"
  now: "    grad = grad + lambda_ / m * theta"
  note: "intercept penalised in the gradient"
- style: fmin_fprime
  part: lr_cost_function
  line: 29
  was: "    return J, grad.reshape(original_shape)"
  now: "    return J, grad.reshape(theta.shape)"
  note: "shape of the flattened theta used"
- style: fmin_fprime
  part: one_vs_all
  line: 33
  was: "    return lr_cost_function(theta, X, y, lambda_)[0]"
  now: "    return lr_cost_function(theta, X, y, 0)[0]"
  note: "cost wrapper drops the penalty"
- style: fmin_fprime
  part: one_vs_all
  line: 37
  was: "    return lr_cost_function(theta, X, y, lambda_)[1]"
  now: "    return lr_cost_function(theta, X, y, lambda_)[0]"
  note: "gradient wrapper returns the cost"
- style: fmin_fprime
  part: one_vs_all
  line: 41
  was: "    X = np.insert(X, 0, 1, axis=1)"
  now: "    X = np.insert(X, 1, 0, axis=1)"
  note: "position and value swapped"
- style: fmin_fprime
  part: one_vs_all
  line: 44
  was: "    for c in range(num_labels):"
  now: "    for c in range(1, num_labels):"
  note: "label 0 skipped"
- style: fmin_fprime
  part: one_vs_all
  line: 45
  was: "        y_c = np.where(y == c, 1.0, 0.0)"
  now: "        y_c = np.where(y == c, 0.0, 1.0)"
  note: "targets inverted"
- style: fmin_fprime
  part: one_vs_all
  line: 51
  was: "            args=(X, y_c, lambda_),"
  now: "            args=(X, y, lambda_),"
  note: "raw labels passed to the optimiser"
- style: fmin_fprime
  part: one_vs_all
  line: 52
  was: "            maxiter=100,"
  now: "            maxiter=1,"
  note: "one iteration left from debugging"
- style: fmin_fprime
  part: predict_one_vs_all
  line: 59
  was: "    X = np.insert(X, 0, 1, axis=1)"
  now: "    X = np.insert(X, 0, 1)"
  note: "insert flattens without an axis"
- style: fmin_fprime
  part: predict_one_vs_all
  line: 60
  was: "    h = sigmoid(np.dot(X, all_theta.T))"
  now: "    h = sigmoid(np.dot(X, all_theta))"
  note: "transpose missing"
- style: fmin_fprime
  part: predict_one_vs_all
  line: 61
  was: "    return np.argmax(h, axis=1)"
  now: "    return np.argmax(h, axis=1) + 1"
  note: "labels counted from 1"
- style: one_hot_table
  part: one_vs_all
  line: 8
  was: "    ones = np.ones(len(X))"
  now: "    ones = np.zeros(len(X))"
  note: "column of zeros"
- style: one_hot_table
  part: one_vs_all
  line: 9
  was: "    return np.column_stack([ones, X])"
  now: "    return np.column_stack([X, ones])"
  note: "ones column last"
- style: one_hot_table
  part: one_vs_all
  line: 9
  was: "    return np.column_stack([ones, X])"
  now: "    return np.hstack([ones, X])"
  note: "hstack of a vector and a matrix"
- style: one_hot_table
  part: one_vs_all
  line: 13
  was: "    labels = np.ravel(labels).astype(int)"
  now: "    labels = np.array(labels).astype(int)"
  note: "column labels not flattened"
- style: one_hot_table
  part: one_vs_all
  line: 14
  was: "    table = np.zeros((labels.size, num_classes))"
  now: "    table = np.ones((labels.size, num_classes))"
  note: "table starts full of ones"
- style: one_hot_table
  part: one_vs_all
  line: 15
  was: "    table[np.arange(labels.size), labels] = 1.0"
  now: "    table[:, labels] = 1.0"
  note: "slice sets whole columns"
- style: one_hot_table
  part: one_vs_all
  line: 15
  was: "    table[np.arange(labels.size), labels] = 1.0"
  now: "    table[np.arange(labels.size), labels - 1] = 1.0"
  note: "labels taken as starting at 1"
- style: one_hot_table
  part: sigmoid
  line: 20
  was: "    return 1 / (1 + np.exp(-z))"
  now: "    return 1 / 1 + np.exp(-z)"
  note: "denominator not bracketed"
- style: one_hot_table
  part: sigmoid
  line: 20
  was: "    return 1 / (1 + np.exp(-z))"
  now: "    return 1 / (1 - np.exp(-z))"
  note: "minus in the denominator"
- style: one_hot_table
  part: lr_cost_function
  line: 25
  was: "    target = np.ravel(y)"
  now: "    target = np.asarray(y)"
  note: "column y not flattened"
- style: one_hot_table
  part: lr_cost_function
  line: 26
  was: "    m = X.shape[0]"
  now: "    m = X.shape[1]"
  note: "m from the wrong axis"
- style: one_hot_table
  part: lr_cost_function
  line: 28
  was: "    probs = sigmoid(X @ w)"
  now: "    probs = sigmoid(X * w)"
  note: "elementwise product"
- style: one_hot_table
  part: lr_cost_function
  line: 29
  was: "    losses = -target * np.log(probs) - (1 - target) * np.log(1 - probs)"
  now: "    losses = -target * np.log(probs) + (1 - target) * np.log(1 - probs)"
  note: "sign of the second term"
- style: one_hot_table
  part: lr_cost_function
  line: 30
  was: "    penalty = 0.5 * lambda_ * np.sum(w[1:] ** 2) / m"
  now: "    penalty = 0.5 * lambda_ * np.sum(w ** 2) / m"
  note: "intercept penalised in the cost"
- style: one_hot_table
  part: lr_cost_function
  line: 30
  was: "    penalty = 0.5 * lambda_ * np.sum(w[1:] ** 2) / m"
  now: "    penalty = 0.5 * lambda_ * np.sum(w[1:]) ** 2 / m"
  note: "square of the sum"
- style: one_hot_table
  part: lr_cost_function
  line: 31
  was: "    cost = losses.mean() + penalty"
  now: "    cost = losses.sum() + penalty"
  note: "losses summed, not averaged"
- style: one_hot_table
  part: lr_cost_function
  line: 33
  was: "    residual = probs - target"
  now: "    residual = losses - target"
  note: "losses used for the probabilities"
- style: one_hot_table
  part: lr_cost_function
  line: 35
  was: "    grad[1:] += lambda_ * w[1:] / m"
  now: "    grad[1:] = lambda_ * w[1:] / m"
  note: "penalty overwrites the gradient"
- style: one_hot_table
  part: one_vs_all
  line: 42
  was: "    start = np.zeros(design.shape[1])"
  now: "    start = np.zeros(X.shape[1])"
  note: "start one weight short"
- style: one_hot_table
  part: one_vs_all
  line: 44
  was: "    for column in Y.T:"
  now: "    for column in Y:"
  note: "walks over rows of the table"
- style: one_hot_table
  part: one_vs_all
  line: 46
  was: "        fit = minimize(lr_cost_function, start, args=extra, jac=True, method=\"L-BFGS-B\")"
  now: "        fit = minimize(lr_cost_function, start, args=extra, method=\"L-BFGS-B\")"
  note: "jac not given"
- style: one_hot_table
  part: one_vs_all
  line: 47
  was: "        rows.append(fit.x)"
  now: "        rows.append(fit.jac)"
  note: "final gradient stored"
- style: one_hot_table
  part: one_vs_all
  line: 48
  was: "    return np.vstack(rows)"
  now: "    return np.hstack(rows)"
  note: "rows joined end to end"
- style: one_hot_table
  part: predict_one_vs_all
  line: 53
  was: "    return scores.argmax(axis=1)"
  now: "    return scores.max(axis=1)"
  note: "best score instead of its label"
- style: transposed_data
  part: sigmoid
  line: 8
  was: "    return 1 / (1 + np.exp(-z))"
  now: "    return 1 / (1 + -np.exp(z))"
  note: "minus outside the exponential"
- style: transposed_data
  part: sigmoid
  line: 8
  was: "    return 1 / (1 + np.exp(-z))"
  now: "    return np.exp(-z) / (1 + np.exp(-z))"
  note: "two forms of the sigmoid mixed"
- style: transposed_data
  part: lr_cost_function
  line: 13
  was: "    W = theta.reshape(1, -1)  # (1, n)"
  now: "    W = theta.reshape(-1, 1)  # (1, n)"
  note: "weights made a column"
- style: transposed_data
  part: lr_cost_function
  line: 14
  was: "    Y = y.reshape(1, -1)  # (1, m)"
  now: "    Y = y.reshape(-1, 1)  # (1, m)"
  note: "labels made a column"
- style: transposed_data
  part: lr_cost_function
  line: 15
  was: "    m = A0.shape[1]"
  now: "    m = A0.shape[0]"
  note: "m from the wrong axis"
- style: transposed_data
  part: lr_cost_function
  line: 19
  was: "    A = sigmoid(Z)"
  now: "    A = np.tanh(Z)"
  note: "wrong activation"
- style: transposed_data
  part: lr_cost_function
  line: 20
  was: "    logprobs = np.multiply(Y, np.log(A)) + np.multiply(1 - Y, np.log(1 - A))"
  now: "    logprobs = np.multiply(Y, np.log(A)) + np.multiply(1 - Y, np.log(A))"
  note: "same log in both terms"
- style: transposed_data
  part: lr_cost_function
  line: 21
  was: "    cross_entropy = -1 / m * np.sum(logprobs)"
  now: "    cross_entropy = 1 / m * np.sum(logprobs)"
  note: "minus sign lost"
- style: transposed_data
  part: lr_cost_function
  line: 21
  was: "    cross_entropy = -1 / m * np.sum(logprobs)"
  now: "    cross_entropy = -1 / m * np.mean(logprobs)"
  note: "divided by m twice"
- style: transposed_data
  part: lr_cost_function
  line: 22
  was: "    l2_cost = lambda_ / (2 * m) * np.sum(np.square(W[:, 1:]))"
  now: "    l2_cost = lambda_ / (2 * m) * np.sum(np.square(W[1:]))"
  note: "slices rows of a row vector"
- style: transposed_data
  part: lr_cost_function
  line: 22
  was: "    l2_cost = lambda_ / (2 * m) * np.sum(np.square(W[:, 1:]))"
  now: "    l2_cost = lambda_ / (2 * m) * np.sum(np.abs(W[:, 1:]))"
  note: "absolute values instead of squares"
- style: transposed_data
  part: lr_cost_function
  line: 23
  was: "    cost = cross_entropy + l2_cost"
  now: "    cost = cross_entropy - l2_cost"
  note: "penalty subtracted"
- style: transposed_data
  part: lr_cost_function
  line: 26
  was: "    dZ = A - Y"
  now: "    dZ = (A - Y) * A * (1 - A)"
  note: "extra derivative of the sigmoid"
- style: transposed_data
  part: lr_cost_function
  line: 27
  was: "    dW = 1 / m * np.matmul(dZ, A0.T)"
  now: "    dW = np.matmul(dZ, A0.T)"
  note: "gradient not averaged"
- style: transposed_data
  part: lr_cost_function
  line: 28
  was: "    dW[:, 1:] = dW[:, 1:] + lambda_ / m * W[:, 1:]"
  now: "    dW[:, 1:] = dW[:, 1:] + lambda_ / (2 * m) * W[:, 1:]"
  note: "half kept in the gradient"
- style: transposed_data
  part: lr_cost_function
  line: 30
  was: "    return float(cost), dW.reshape(theta.shape)"
  now: "    return float(cost), dW.T"
  note: "gradient always a column"
- style: transposed_data
  part: one_vs_all
  line: 35
  was: "    A0 = np.vstack((np.ones((1, m)), X.T))"
  now: "    A0 = np.vstack((np.ones((m, 1)), X.T))"
  note: "ones have the wrong orientation"
- style: transposed_data
  part: one_vs_all
  line: 39
  was: "        Y = (y == k).astype(float)"
  now: "        Y = (y == k + 1).astype(float)"
  note: "labels taken as 1 to K"
- style: transposed_data
  part: one_vs_all
  line: 43
  was: "            args=(A0.T, Y, lambda_),"
  now: "            args=(Y, A0.T, lambda_),"
  note: "arguments out of order"
- style: transposed_data
  part: one_vs_all
  line: 47
  was: "        W[:, k] = result.x"
  now: "        W[k, :] = result.x"
  note: "stored in a row"
- style: transposed_data
  part: one_vs_all
  line: 49
  was: "    return W.T"
  now: "    return W"
  note: "result not transposed"
- style: transposed_data
  part: predict_one_vs_all
  line: 54
  was: "    A0 = np.vstack((np.ones((1, m)), X.T))"
  now: "    A0 = np.vstack((X.T, np.ones((1, m))))"
  note: "ones row last"
- style: transposed_data
  part: predict_one_vs_all
  line: 55
  was: "    Z = np.matmul(all_theta, A0)  # (K, m)"
  now: "    Z = np.multiply(all_theta, A0)  # (K, m)"
  note: "elementwise product"
- style: transposed_data
  part: predict_one_vs_all
  line: 57
  was: "    return np.argmax(A, axis=0)"
  now: "    return np.argmax(A, axis=1)"
  note: "argmax over the examples"
- style: zip_rows
  part: sigmoid
  line: 10
  was: "    e = np.exp(-np.asarray(z))"
  now: "    e = math.exp(-np.asarray(z))"
  note: "math.exp on an array"
- style: zip_rows
  part: sigmoid
  line: 11
  was: "    return 1 / (1 + e)"
  now: "    return 1 / (1 + math.e)"
  note: "constant e instead of the variable"
- style: zip_rows
  part: lr_cost_function
  line: 15
  was: "    if label == 1:"
  now: "    if label == 0:"
  note: "branches swapped"
- style: zip_rows
  part: lr_cost_function
  line: 16
  was: "        return -math.log(h)"
  now: "        return -math.log10(h)"
  note: "base 10 logarithm"
- style: zip_rows
  part: lr_cost_function
  line: 17
  was: "    return -math.log(1 - h)"
  now: "    return math.log(1 - h)"
  note: "minus sign lost for label 0"
- style: zip_rows
  part: lr_cost_function
  line: 22
  was: "    m, n = X.shape"
  now: "    n, m = X.shape"
  note: "sizes swapped"
- style: zip_rows
  part: lr_cost_function
  line: 26
  was: "        h = sigmoid(row.dot(weights))"
  now: "        h = row.dot(weights)"
  note: "sigmoid forgotten"
- style: zip_rows
  part: lr_cost_function
  line: 27
  was: "        costs.append(example_cost(h, label))"
  now: "        costs.append(example_cost(label, h))"
  note: "arguments swapped"
- style: zip_rows
  part: lr_cost_function
  line: 28
  was: "        grad += (h - label) * row"
  now: "        grad = (h - label) * row"
  note: "gradient overwritten"
- style: zip_rows
  part: lr_cost_function
  line: 28
  was: "        grad += (h - label) * row"
  now: "        grad += h - label * row"
  note: "difference not bracketed"
- style: zip_rows
  part: lr_cost_function
  line: 30
  was: "    squares = 0.0"
  now: "    squares = 1.0"
  note: "sum starts at 1"
- style: zip_rows
  part: lr_cost_function
  line: 31
  was: "    for j in range(1, n):"
  now: "    for j in range(1, n - 1):"
  note: "last weight not penalised"
- style: zip_rows
  part: lr_cost_function
  line: 32
  was: "        squares += weights[j] ** 2"
  now: "        squares += weights[j] * 2"
  note: "doubled instead of squared"
- style: zip_rows
  part: lr_cost_function
  line: 33
  was: "        grad[j] += lambda_ * weights[j]"
  now: "        grad += lambda_ * weights[j]"
  note: "penalty added to every entry"
- style: zip_rows
  part: lr_cost_function
  line: 35
  was: "    J = sum(costs) / m + lambda_ * squares / (2 * m)"
  now: "    J = sum(costs) / m + squares / (2 * m)"
  note: "lambda missing from the cost"
- style: zip_rows
  part: lr_cost_function
  line: 36
  was: "    grad /= m"
  now: "    grad /= n"
  note: "divided by the number of features"
- style: zip_rows
  part: one_vs_all
  line: 42
  was: "    X1 = np.ones((m, n + 1))"
  now: "    X1 = np.zeros((m, n + 1))"
  note: "intercept column of zeros"
- style: zip_rows
  part: one_vs_all
  line: 46
  was: "        is_k = np.array([1.0 if label == k else 0.0 for label in y.ravel()])"
  now: "        is_k = np.array([1.0 if label >= k else 0.0 for label in y.ravel()])"
  note: "higher labels count too"
- style: zip_rows
  part: one_vs_all
  line: 47
  was: "        answer = minimize(lr_cost_function, np.zeros(n + 1), args=(X1, is_k, lambda_), jac=True)"
  now: "        answer = minimize(lr_cost_function, np.zeros(n + 1), args=(X1, is_k, 1), jac=True)"
  note: "lambda hard-coded"
- style: zip_rows
  part: one_vs_all
  line: 48
  was: "        classifiers.append(answer.x)"
  now: "    classifiers.append(answer.x)"
  note: "append outside the loop"
- style: zip_rows
  part: predict_one_vs_all
  line: 55
  was: "        best_score = -math.inf"
  now: "        best_score = 0"
  note: "best score starts at zero"
- style: zip_rows
  part: predict_one_vs_all
  line: 57
  was: "            score = weights[0] + row.dot(weights[1:])"
  now: "            score = row.dot(weights[1:])"
  note: "intercept left out"
- style: zip_rows
  part: predict_one_vs_all
  line: 59
  was: "                best_score = score"
  now: "                score = best_score"
  note: "assignment backwards"
- style: zip_rows
  part: predict_one_vs_all
  line: 60
  was: "                labels[i] = k"
  now: "                labels[i] = i"
  note: "example index stored"
- style: cost_history
  part: one_vs_all
  line: 5
  was: "LEARNING_RATE = 0.3"
  now: "LEARNING_RATE = 0.0003"
  note: "learning rate too small"
- style: cost_history
  part: one_vs_all
  line: 6
  was: "MAX_EPOCHS = 5000"
  now: "MAX_EPOCHS = 20"
  note: "too few epochs"
- style: cost_history
  part: one_vs_all
  line: 7
  was: "TOLERANCE = 1e-10"
  now: "TOLERANCE = 1e10"
  note: "sign of the exponent lost"
- style: cost_history
  part: sigmoid
  line: 11
  was: "    return 1.0 / (1.0 + np.exp(-1 * z))"
  now: "    return 1.0 / (1.0 + np.exp(-1 ** z))"
  note: "power instead of product"
- style: cost_history
  part: lr_cost_function
  line: 15
  was: "    return sigmoid(X.dot(theta))"
  now: "    return sigmoid(X).dot(theta)"
  note: "bracket closed too early"
- style: cost_history
  part: one_vs_all
  line: 19
  was: "    intercept = np.ones((X.shape[0], 1))"
  now: "    intercept = np.ones(X.shape[0], 1)"
  note: "shape not a tuple"
- style: cost_history
  part: one_vs_all
  line: 20
  was: "    return np.concatenate((intercept, X), axis=1)"
  now: "    return np.concatenate((intercept, X), axis=0)"
  note: "joined on the wrong axis"
- style: cost_history
  part: lr_cost_function
  line: 24
  was: "    m = X.shape[0]"
  now: "    m = X.size"
  note: "m counts every entry"
- style: cost_history
  part: lr_cost_function
  line: 27
  was: "    h = hypothesis(t, X)"
  now: "    h = hypothesis(theta, X)"
  note: "theta used before reshaping"
- style: cost_history
  part: lr_cost_function
  line: 29
  was: "    cost_if_one = -y * np.log(h)"
  now: "    cost_if_one = y * np.log(h)"
  note: "minus sign lost"
- style: cost_history
  part: lr_cost_function
  line: 30
  was: "    cost_if_zero = -(1 - y) * np.log(1 - h)"
  now: "    cost_if_zero = (-1 - y) * np.log(1 - h)"
  note: "minus inside the bracket"
- style: cost_history
  part: lr_cost_function
  line: 32
  was: "    J += (lambda_ / (2 * m)) * np.sum(t[1:] ** 2)"
  now: "    J = (lambda_ / (2 * m)) * np.sum(t[1:] ** 2)"
  note: "penalty overwrites the cost"
- style: cost_history
  part: lr_cost_function
  line: 32
  was: "    J += (lambda_ / (2 * m)) * np.sum(t[1:] ** 2)"
  now: "    J += (lambda_ / (2 * m)) * np.sum(t[2:] ** 2)"
  note: "slice counted from 1"
- style: cost_history
  part: lr_cost_function
  line: 34
  was: "    shrink = (lambda_ / m) * t"
  now: "    shrink = lambda_ * t"
  note: "gradient penalty not divided by m"
- style: cost_history
  part: lr_cost_function
  line: 35
  was: "    shrink[0] = 0"
  now: "    t[0] = 0"
  note: "zeroes the intercept of the input"
- style: cost_history
  part: lr_cost_function
  line: 36
  was: "    grad = (1 / m) * X.T.dot(h - y) + shrink"
  now: "    grad = (1 / m) * X.T.dot(y - h) + shrink"
  note: "residual backwards"
- style: cost_history
  part: one_vs_all
  line: 47
  was: "        theta = theta - alpha * grad"
  now: "        theta = theta + alpha * grad"
  note: "climbs the cost"
- style: cost_history
  part: one_vs_all
  line: 48
  was: "        if epoch > 0 and abs(history[-2] - history[-1]) < TOLERANCE:"
  now: "        if epoch > 0 and history[-1] - history[-2] < TOLERANCE:"
  note: "signed change stops at once"
- style: cost_history
  part: one_vs_all
  line: 48
  was: "        if epoch > 0 and abs(history[-2] - history[-1]) < TOLERANCE:"
  now: "        if abs(history[-2] - history[-1]) < TOLERANCE:"
  note: "history read before it has two entries"
- style: cost_history
  part: one_vs_all
  line: 58
  was: "        theta, _ = gradient_descent(X_train, y_binary, lambda_)"
  now: "        theta = gradient_descent(X_train, y_binary, lambda_)"
  note: "pair not unpacked"
- style: cost_history
  part: one_vs_all
  line: 59
  was: "        all_theta[label] = theta"
  now: "        all_theta[0] = theta"
  note: "always stored in the first row"
- style: cost_history
  part: one_vs_all
  line: 60
  was: "    return all_theta"
  now: "        return all_theta"
  note: "return inside the loop"
- style: cost_history
  part: predict_one_vs_all
  line: 66
  was: "    for label in range(all_theta.shape[0]):"
  now: "    for label in range(all_theta.shape[1]):"
  note: "classes counted on the wrong axis"
- style: cost_history
  part: predict_one_vs_all
  line: 68
  was: "    return np.argmax(probabilities, axis=1)"
  now: "    return np.argmax(probabilities)"
  note: "argmax of the whole table"
- style: gradient_flow
  part: one_vs_all
  line: 6
  was: "T_END = 2000.0"
  now: "T_END = 2.0"
  note: "stops long before the steady state"
- style: gradient_flow
  part: sigmoid
  line: 10
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * (1 + np.tanh(z))"
  note: "half missing inside tanh"
- style: gradient_flow
  part: sigmoid
  line: 10
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * 1 + np.tanh(z / 2)"
  note: "sum not bracketed"
- style: gradient_flow
  part: sigmoid
  line: 10
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * (1 + np.tan(z / 2))"
  note: "tan for tanh"
- style: gradient_flow
  part: lr_cost_function
  line: 15
  was: "    K = lambda_ * np.eye(n)"
  now: "    K = lambda_ * np.ones((n, n))"
  note: "full matrix instead of the identity"
- style: gradient_flow
  part: lr_cost_function
  line: 16
  was: "    K[0, 0] = 0.0"
  now: "    K[-1, -1] = 0.0"
  note: "last weight freed instead of the first"
- style: gradient_flow
  part: lr_cost_function
  line: 22
  was: "    q = np.reshape(theta, n)"
  now: "    q = np.reshape(theta, (n, 1))"
  note: "weights made a column"
- style: gradient_flow
  part: lr_cost_function
  line: 24
  was: "    K = stiffness(n, lambda_)"
  now: "    K = stiffness(m, lambda_)"
  note: "wrong size passed"
- style: gradient_flow
  part: lr_cost_function
  line: 27
  was: "    likelihood = np.where(setpoint == 1, output, 1 - output)"
  now: "    likelihood = np.where(setpoint == 1, 1 - output, output)"
  note: "branches swapped"
- style: gradient_flow
  part: lr_cost_function
  line: 28
  was: "    misfit = -np.log(likelihood).sum()"
  now: "    misfit = -np.log(likelihood.sum())"
  note: "sum inside the log"
- style: gradient_flow
  part: lr_cost_function
  line: 29
  was: "    spring_energy = 0.5 * q @ K @ q"
  now: "    spring_energy = q @ K @ q"
  note: "half missing from the penalty"
- style: gradient_flow
  part: lr_cost_function
  line: 29
  was: "    spring_energy = 0.5 * q @ K @ q"
  now: "    spring_energy = 0.5 * q @ K * q"
  note: "penalty left as a vector"
- style: gradient_flow
  part: lr_cost_function
  line: 30
  was: "    force = X.T @ (setpoint - output) - K @ q"
  now: "    force = X.T @ (setpoint - output) + K @ q"
  note: "spring pushes outwards"
- style: gradient_flow
  part: lr_cost_function
  line: 32
  was: "    J = (misfit + spring_energy) / m"
  now: "    J = misfit + spring_energy / m"
  note: "only the penalty divided by m"
- style: gradient_flow
  part: lr_cost_function
  line: 33
  was: "    grad = -force / m"
  now: "    grad = force / m"
  note: "force returned as the gradient"
- style: gradient_flow
  part: one_vs_all
  line: 37
  was: "def velocity(t, q, A, setpoint, lambda_):"
  now: "def velocity(q, t, A, setpoint, lambda_):"
  note: "time and state swapped"
- style: gradient_flow
  part: one_vs_all
  line: 38
  was: "    _, grad = lr_cost_function(q, A, setpoint, lambda_)"
  now: "    grad, _ = lr_cost_function(q, A, setpoint, lambda_)"
  note: "pair unpacked backwards"
- style: gradient_flow
  part: one_vs_all
  line: 43
  was: "    A = np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)"
  now: "    A = np.pad(X, ((0, 0), (1, 0)))"
  note: "padded with zeros"
- style: gradient_flow
  part: one_vs_all
  line: 43
  was: "    A = np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)"
  now: "    A = np.pad(X, ((0, 0), (0, 1)), constant_values=1.0)"
  note: "ones column last"
- style: gradient_flow
  part: one_vs_all
  line: 47
  was: "        setpoint = np.equal(y, k).astype(float)"
  now: "        setpoint = np.not_equal(y, k).astype(float)"
  note: "targets inverted"
- style: gradient_flow
  part: one_vs_all
  line: 50
  was: "        steady[k] = sol.y[:, -1]"
  now: "        steady[k] = sol.y[:, 0]"
  note: "initial state kept"
- style: gradient_flow
  part: predict_one_vs_all
  line: 55
  was: "    offsets = all_theta[:, 0]"
  now: "    offsets = all_theta[0]"
  note: "first row instead of first column"
- style: gradient_flow
  part: predict_one_vs_all
  line: 56
  was: "    gains = all_theta[:, 1:]"
  now: "    gains = all_theta[:, :-1]"
  note: "last column dropped instead of the first"
- style: gradient_flow
  part: predict_one_vs_all
  line: 57
  was: "    response = X @ gains.T + offsets"
  now: "    response = X @ gains.T - offsets"
  note: "intercepts subtracted"
- style: betting_odds
  part: sigmoid
  line: 10
  was: "    odds_against = np.exp(np.negative(z))"
  now: "    odds_against = np.exp(z)"
  note: "odds for instead of against"
- style: betting_odds
  part: sigmoid
  line: 10
  was: "    odds_against = np.exp(np.negative(z))"
  now: "    odds_against = np.exp2(np.negative(z))"
  note: "base 2"
- style: betting_odds
  part: sigmoid
  line: 11
  was: "    return np.reciprocal(1.0 + odds_against)"
  now: "    return np.reciprocal(odds_against)"
  note: "1 missing from the denominator"
- style: betting_odds
  part: lr_cost_function
  line: 16
  was: "    won = np.array(y, dtype=float).ravel()"
  now: "    won = np.array(y, dtype=float)"
  note: "column y not flattened"
- style: betting_odds
  part: lr_cost_function
  line: 17
  was: "    races = won.size"
  now: "    races = won.sum()"
  note: "counts only the positive examples"
- style: betting_odds
  part: lr_cost_function
  line: 18
  was: "    slopes = beta[1:]"
  now: "    slopes = beta[:-1]"
  note: "drops the last weight instead of the first"
- style: betting_odds
  part: lr_cost_function
  line: 21
  was: "    odds = np.exp(log_odds)"
  now: "    odds = np.exp(-log_odds)"
  note: "minus copied from the sigmoid"
- style: betting_odds
  part: lr_cost_function
  line: 23
  was: "    surprise = np.log1p(odds) - won * log_odds"
  now: "    surprise = np.log(odds) - won * log_odds"
  note: "log for log1p"
- style: betting_odds
  part: lr_cost_function
  line: 23
  was: "    surprise = np.log1p(odds) - won * log_odds"
  now: "    surprise = np.log1p(odds) - won * odds"
  note: "odds instead of log odds"
- style: betting_odds
  part: lr_cost_function
  line: 24
  was: "    fee = lambda_ * np.linalg.norm(slopes) ** 2 / 2"
  now: "    fee = lambda_ * np.linalg.norm(slopes) / 2"
  note: "norm not squared"
- style: betting_odds
  part: lr_cost_function
  line: 25
  was: "    J = np.average(surprise) + fee / races"
  now: "    J = np.average(surprise) + fee"
  note: "penalty not divided by m"
- style: betting_odds
  part: lr_cost_function
  line: 27
  was: "    overbet = sigmoid(log_odds) - won"
  now: "    overbet = sigmoid(odds) - won"
  note: "sigmoid of the odds"
- style: betting_odds
  part: lr_cost_function
  line: 28
  was: "    data_part = np.average(X * overbet[:, np.newaxis], axis=0)"
  now: "    data_part = np.average(X * overbet, axis=0)"
  note: "residual not made a column"
- style: betting_odds
  part: lr_cost_function
  line: 28
  was: "    data_part = np.average(X * overbet[:, np.newaxis], axis=0)"
  now: "    data_part = np.average(X * overbet[:, np.newaxis])"
  note: "averaged to one number"
- style: betting_odds
  part: lr_cost_function
  line: 29
  was: "    fee_part = np.r_[0.0, lambda_ * slopes]"
  now: "    fee_part = np.r_[beta[0], lambda_ * slopes]"
  note: "intercept kept in the penalty"
- style: betting_odds
  part: lr_cost_function
  line: 30
  was: "    grad = data_part + fee_part / races"
  now: "    grad = (data_part + fee_part) / races"
  note: "data term averaged twice"
- style: betting_odds
  part: one_vs_all
  line: 38
  was: "    for runner in range(num_labels):"
  now: "    for runner in range(num_labels - 1):"
  note: "last label skipped"
- style: betting_odds
  part: one_vs_all
  line: 40
  was: "        objective = partial(lr_cost_function, X=form, y=won, lambda_=lambda_)"
  now: "        objective = partial(lr_cost_function, X=form, y=won, lambda_=0.0)"
  note: "lambda ignored"
- style: betting_odds
  part: one_vs_all
  line: 41
  was: "        best, _, _ = fmin_l_bfgs_b(objective, evens)"
  now: "        _, best, _ = fmin_l_bfgs_b(objective, evens)"
  note: "cost taken for the weights"
- style: betting_odds
  part: one_vs_all
  line: 42
  was: "        book[runner] = best"
  now: "        book[runner] = evens"
  note: "starting point stored"
- style: betting_odds
  part: one_vs_all
  line: 43
  was: "    return np.stack([book[runner] for runner in sorted(book)])"
  now: "    return np.stack([runner for runner in sorted(book)])"
  note: "keys stacked instead of values"
- style: betting_odds
  part: predict_one_vs_all
  line: 47
  was: "    form = np.c_[np.ones(X.shape[0]), X]"
  now: "    form = np.c_[np.zeros(X.shape[0]), X]"
  note: "column of zeros in prediction"
- style: betting_odds
  part: predict_one_vs_all
  line: 49
  was: "    ranking = np.argsort(-log_odds, axis=1, kind=\"stable\")"
  now: "    ranking = np.argsort(log_odds, axis=1, kind=\"stable\")"
  note: "ranked from the lowest"
- style: betting_odds
  part: predict_one_vs_all
  line: 50
  was: "    return ranking[:, 0]"
  now: "    return ranking[:, :1]"
  note: "result left as a column"
- style: r_statistician
  part: sigmoid
  line: 16
  was: "    odds = np.exp(z)"
  now: "    odds = np.exp(-z)"
  note: "minus sign carried over from the other form of the sigmoid"
- style: r_statistician
  part: sigmoid
  line: 17
  was: "    return odds / (1 + odds)"
  now: "    return odds / (1 - odds)"
  note: "mixed up with the formula for odds from a probability"
- style: r_statistician
  part: sigmoid
  line: 17
  was: "    return odds / (1 + odds)"
  now: "    return 1 / (1 + odds)"
  note: "numerator from the other form of the sigmoid"
- style: r_statistician
  part: lr_cost_function
  line: 21
  was: "    lik = np.where(y == 1, mu, 1 - mu)"
  now: "    lik = np.where(y == 1, 1 - mu, mu)"
  note: "branches of where swapped"
- style: r_statistician
  part: lr_cost_function
  line: 22
  was: "    return -2 * np.sum(np.log(lik))"
  now: "    return -np.sum(np.log(lik))"
  note: "deviance without its factor of two"
- style: r_statistician
  part: lr_cost_function
  line: 22
  was: "    return -2 * np.sum(np.log(lik))"
  now: "    return -2 * np.log(np.sum(lik))"
  note: "log of the sum for sum of the logs"
- style: r_statistician
  part: lr_cost_function
  line: 27
  was: "    y = np.ravel(y)"
  now: "    y = np.array(y)"
  note: "column y left as a column"
- style: r_statistician
  part: lr_cost_function
  line: 28
  was: "    nobs = X.shape[0]"
  now: "    nobs = X.shape[1]"
  note: "dimensions counted from 1, as in R"
- style: r_statistician
  part: lr_cost_function
  line: 30
  was: "    slopes = np.r_[0, beta[1:]]"
  now: "    slopes = np.r_[0, beta[-1]]"
  note: "negative index used to drop an entry, as in R"
- style: r_statistician
  part: lr_cost_function
  line: 30
  was: "    slopes = np.r_[0, beta[1:]]"
  now: "    slopes = np.r_[beta[1:], 0]"
  note: "zero put at the wrong end"
- style: r_statistician
  part: lr_cost_function
  line: 31
  was: "    pen_dev = deviance(y, mu) + lambda_ * crossprod(slopes, slopes)"
  now: "    pen_dev = deviance(y, mu) + lambda_ * crossprod(beta, beta)"
  note: "intercept penalised in the cost"
- style: r_statistician
  part: lr_cost_function
  line: 32
  was: "    score = crossprod(X, y - mu) - lambda_ * slopes"
  now: "    score = crossprod(X, y - mu) + lambda_ * slopes"
  note: "penalty added to the score, which is later negated"
- style: r_statistician
  part: lr_cost_function
  line: 33
  was: "    return pen_dev / (2 * nobs), np.reshape(-score / nobs, np.shape(theta))"
  now: "    return pen_dev / (2 * nobs), np.reshape(score / nobs, np.shape(theta))"
  note: "score returned as the gradient without negating"
- style: r_statistician
  part: lr_cost_function
  line: 33
  was: "    return pen_dev / (2 * nobs), np.reshape(-score / nobs, np.shape(theta))"
  now: "    return pen_dev / nobs, np.reshape(-score / nobs, np.shape(theta))"
  note: "deviance not halved"
- style: r_statistician
  part: lr_cost_function
  line: 29
  was: "    mu = sigmoid(X @ beta)"
  now: "    mu = sigmoid(X * beta)"
  note: "elementwise product for a matrix product"
- style: r_statistician
  part: lr_cost_function
  line: 12
  was: "    return np.transpose(a) @ b"
  now: "    return a @ b"
  note: "crossprod without the transpose"
- style: r_statistician
  part: one_vs_all
  line: 8
  was: "    return np.column_stack((np.repeat(1.0, len(x)), x))"
  now: "    return np.column_stack((np.repeat(1.0, x.size), x))"
  note: "length of a matrix taken as in R"
- style: r_statistician
  part: one_vs_all
  line: 38
  was: "    S = np.diag([0] + [ridge] * (p - 1))"
  now: "    S = np.diag([ridge] * p)"
  note: "intercept penalised in training"
- style: r_statistician
  part: one_vs_all
  line: 38
  was: "    S = np.diag([0] + [ridge] * (p - 1))"
  now: "    S = np.diag([0] + [ridge * (p - 1)])"
  note: "repetition inside the list"
- style: r_statistician
  part: one_vs_all
  line: 44
  was: "        working = eta + (y - mu) / w"
  now: "        working = eta + (y - mu) * w"
  note: "working residual multiplied by the weight"
- style: r_statistician
  part: one_vs_all
  line: 44
  was: "        working = eta + (y - mu) / w"
  now: "        working = (y - mu) / w"
  note: "linear predictor missing from the working response"
- style: r_statistician
  part: one_vs_all
  line: 43
  was: "        w = np.maximum(mu * (1 - mu), 1e-10)"
  now: "        w = np.minimum(mu * (1 - mu), 1e-10)"
  note: "floor written as a minimum"
- style: r_statistician
  part: one_vs_all
  line: 45
  was: "        wx = x * w[:, None]"
  now: "        wx = x * w"
  note: "weights recycled as in R"
- style: r_statistician
  part: one_vs_all
  line: 47
  was: "        beta = linalg.solve(crossprod(wx, x) + S, crossprod(wx, working))"
  now: "        beta = linalg.solve(crossprod(wx, wx) + S, crossprod(wx, working))"
  note: "weights applied twice"
- style: r_statistician
  part: one_vs_all
  line: 48
  was: "        if np.max(np.abs(beta - beta_old)) < epsilon:"
  now: "        if np.max(np.abs(beta - beta_old)) > epsilon:"
  note: "convergence test reversed"
- style: r_statistician
  part: one_vs_all
  line: 55
  was: "    dummies = np.equal.outer(np.ravel(y), np.arange(num_labels)).astype(float)"
  now: "    dummies = np.equal.outer(np.ravel(y), np.arange(1, num_labels + 1)).astype(float)"
  note: "levels counted from 1"
- style: r_statistician
  part: one_vs_all
  line: 57
  was: "    return np.vstack(coefs)"
  now: "    return np.column_stack(coefs)"
  note: "one column for each class"
- style: r_statistician
  part: predict_one_vs_all
  line: 63
  was: "    return np.argmax(link, axis=1)"
  now: "    return np.argmax(link, axis=1) + 1"
  note: "labels counted from 1"
- style: r_statistician
  part: predict_one_vs_all
  line: 63
  was: "    return np.argmax(link, axis=1)"
  now: "    return np.max(link, axis=1)"
  note: "max for which.max"
- style: r_statistician
  part: predict_one_vs_all
  line: 62
  was: "    link = newdata @ np.transpose(all_theta)"
  now: "    link = crossprod(newdata, all_theta)"
  note: "wrong operand transposed"
- style: physicist
  part: sigmoid
  line: 11
  was: "    return 0.5 * (1.0 + np.tanh(0.5 * z))"
  now: "    return 0.5 * (1.0 + np.tanh(z))"
  note: "argument of tanh not halved"
- style: physicist
  part: sigmoid
  line: 11
  was: "    return 0.5 * (1.0 + np.tanh(0.5 * z))"
  now: "    return 0.5 * (1.0 - np.tanh(0.5 * z))"
  note: "Fermi function with the physicist's sign"
- style: physicist
  part: sigmoid
  line: 11
  was: "    return 0.5 * (1.0 + np.tanh(0.5 * z))"
  now: "    return 0.5 * (1.0 + np.tan(0.5 * z))"
  note: "tan for tanh"
- style: physicist
  part: sigmoid
  line: 11
  was: "    return 0.5 * (1.0 + np.tanh(0.5 * z))"
  now: "    return 0.5 * 1.0 + np.tanh(0.5 * z)"
  note: "brackets missing"
- style: physicist
  part: lr_cost_function
  line: 16
  was: "    occ = y.flatten()"
  now: "    occ = y.flatten"
  note: "method not called"
- style: physicist
  part: lr_cost_function
  line: 17
  was: "    N = occ.size"
  now: "    N = q.size"
  note: "number of weights for number of examples"
- style: physicist
  part: lr_cost_function
  line: 18
  was: "    k = lambda_ / N  # spring constant"
  now: "    k = lambda_  # spring constant"
  note: "penalty not divided by the number of examples"
- style: physicist
  part: lr_cost_function
  line: 21
  was: "    Z = 1.0 + np.exp(E)  # partition function of a two-level system"
  now: "    Z = 1.0 + np.exp(-E)  # partition function of a two-level system"
  note: "Boltzmann sign in the partition function"
- style: physicist
  part: lr_cost_function
  line: 22
  was: "    U_data = np.average(np.log(Z) - occ * E)"
  now: "    U_data = np.average(np.log(Z) + occ * E)"
  note: "sign of the label term"
- style: physicist
  part: lr_cost_function
  line: 22
  was: "    U_data = np.average(np.log(Z) - occ * E)"
  now: "    U_data = np.sum(np.log(Z) - occ * E)"
  note: "data term not averaged"
- style: physicist
  part: lr_cost_function
  line: 23
  was: "    U_spring = 0.5 * k * np.linalg.norm(q[1:]) ** 2"
  now: "    U_spring = 0.5 * k * np.linalg.norm(q[1:])"
  note: "norm not squared"
- style: physicist
  part: lr_cost_function
  line: 23
  was: "    U_spring = 0.5 * k * np.linalg.norm(q[1:]) ** 2"
  now: "    U_spring = 0.5 * k * np.linalg.norm(q[1:] ** 2)"
  note: "square inside the norm"
- style: physicist
  part: lr_cost_function
  line: 25
  was: "    F = np.tensordot(occ - sigmoid(E), X, axes=1) / N"
  now: "    F = np.tensordot(occ - E, X, axes=1) / N"
  note: "sigmoid missing from the force"
- style: physicist
  part: lr_cost_function
  line: 26
  was: "    F[1:] -= k * q[1:]"
  now: "    F[1:] += k * q[1:]"
  note: "spring pushes outwards"
- style: physicist
  part: lr_cost_function
  line: 26
  was: "    F[1:] -= k * q[1:]"
  now: "    F -= k * q"
  note: "spring acts on the intercept"
- style: physicist
  part: lr_cost_function
  line: 27
  was: "    return U_data + U_spring, -F.reshape(theta.shape)"
  now: "    return U_data + U_spring, F.reshape(theta.shape)"
  note: "force returned as the gradient"
- style: physicist
  part: lr_cost_function
  line: 25
  was: "    F = np.tensordot(occ - sigmoid(E), X, axes=1) / N"
  now: "    F = np.tensordot(occ - sigmoid(E), X) / N"
  note: "tensordot with its default axes"
- style: physicist
  part: one_vs_all
  line: 5
  was: "GAMMA = 0.2  # friction"
  now: "GAMMA = 0.0  # friction"
  note: "no friction, so the particle never settles"
- style: physicist
  part: one_vs_all
  line: 6
  was: "T_STEPS = 600"
  now: "T_STEPS = 6e2"
  note: "step count is a float"
- style: physicist
  part: one_vs_all
  line: 33
  was: "    dt = 1.0 / np.sqrt(omega2)"
  now: "    dt = 2 * np.pi / np.sqrt(omega2)"
  note: "a whole period taken as the time step"
- style: physicist
  part: one_vs_all
  line: 37
  was: "        a = -lr_cost_function(q, A, occ, lam)[1]"
  now: "        a = -lr_cost_function(q, A, occ, lam)[0]"
  note: "potential for its gradient"
- style: physicist
  part: one_vs_all
  line: 37
  was: "        a = -lr_cost_function(q, A, occ, lam)[1]"
  now: "        a = lr_cost_function(q, A, occ, lam)[1]"
  note: "accelerates uphill"
- style: physicist
  part: one_vs_all
  line: 39
  was: "        q = q + v * dt"
  now: "        q = v * dt"
  note: "position not accumulated"
- style: physicist
  part: one_vs_all
  line: 44
  was: "    A = np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)"
  now: "    A = np.pad(X, ((0, 0), (0, 1)), constant_values=1.0)"
  note: "ones padded on the right"
- style: physicist
  part: one_vs_all
  line: 44
  was: "    A = np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)"
  now: "    A = np.pad(X, ((0, 0), (1, 0)))"
  note: "padded with zeros"
- style: physicist
  part: one_vs_all
  line: 47
  was: "        delta = 1.0 * (y == s)  # Kronecker delta"
  now: "        delta = 1.0 * (y == s + 1)  # Kronecker delta"
  note: "labels taken as 1 to K"
- style: physicist
  part: predict_one_vs_all
  line: 53
  was: "    offset = all_theta[:, 0]"
  now: "    offset = all_theta[0]"
  note: "first row for first column"
- style: physicist
  part: predict_one_vs_all
  line: 54
  was: "    coupling = all_theta[:, 1:]"
  now: "    coupling = all_theta[:, :-1]"
  note: "last column dropped in place of the first"
- style: physicist
  part: predict_one_vs_all
  line: 55
  was: "    energy = -(np.inner(X, coupling) + offset)"
  now: "    energy = -np.inner(X, coupling) + offset"
  note: "minus sign misses the offset"
- style: physicist
  part: predict_one_vs_all
  line: 57
  was: "    return energy.argmin(axis=1)"
  now: "    return energy.argmax(axis=1)"
  note: "highest energy chosen"
- style: java_habits
  part: sigmoid
  line: 62
  was: "    denominator = 1.0 + np.power(np.e, -1.0 * z)"
  now: "    denominator = 1.0 + np.power(-1.0 * z, np.e)"
  note: "base and exponent swapped"
- style: java_habits
  part: sigmoid
  line: 63
  was: "    return 1.0 / denominator"
  now: "    return 1.0 // denominator"
  note: "floor division"
- style: java_habits
  part: sigmoid
  line: 62
  was: "    denominator = 1.0 + np.power(np.e, -1.0 * z)"
  now: "    denominator = 1.0 + np.power(np.e, 1.0 * z)"
  note: "minus sign lost"
- style: java_habits
  part: lr_cost_function
  line: 10
  was: "        return np.array(array, dtype=np.float64).reshape(-1)"
  now: "        return np.array(array, dtype=np.int64).reshape(-1)"
  note: "vectors truncated to integers"
- style: java_habits
  part: lr_cost_function
  line: 34
  was: "        self.size = len(features)"
  now: "        self.size = features.size"
  note: "size counts every entry"
- style: java_habits
  part: lr_cost_function
  line: 33
  was: "        self.strength = strength"
  now: "        strength = strength"
  note: "self forgotten in the constructor"
- style: java_habits
  part: lr_cost_function
  line: 39
  was: "        i = 0"
  now: "        i = 1"
  note: "first example skipped"
- style: java_habits
  part: lr_cost_function
  line: 40
  was: "        while i < self.size:"
  now: "        while i <= self.size:"
  note: "loop runs one past the end"
- style: java_habits
  part: lr_cost_function
  line: 45
  was: "            i += 1"
  now: "            ++i"
  note: "Java increment does nothing, so the loop never ends"
- style: java_habits
  part: lr_cost_function
  line: 41
  was: "            if self.targets[i] == 1.0:"
  now: "            if self.targets[0] == 1.0:"
  note: "always looks at the first label"
- style: java_habits
  part: lr_cost_function
  line: 42
  was: "                total -= np.log(outputs[i])"
  now: "                total = -np.log(outputs[i])"
  note: "running total overwritten"
- style: java_habits
  part: lr_cost_function
  line: 44
  was: "                total -= np.log(1.0 - outputs[i])"
  now: "                total -= 1.0 - np.log(outputs[i])"
  note: "subtraction outside the log"
- style: java_habits
  part: lr_cost_function
  line: 46
  was: "        for j in range(1, len(weights)):"
  now: "        for j in range(1, len(weights) - 1):"
  note: "last weight not penalised"
- style: java_habits
  part: lr_cost_function
  line: 47
  was: "            total += self.strength * weights[j] * weights[j] / 2.0"
  now: "            total += self.strength * weights[j] / 2.0"
  note: "weight not squared"
- style: java_habits
  part: lr_cost_function
  line: 54
  was: "            partial = np.dot(errors, self.features[:, j])"
  now: "            partial = np.dot(errors, self.features[:][j])"
  note: "chained indexing picks a row"
- style: java_habits
  part: lr_cost_function
  line: 55
  was: "            if j != 0:"
  now: "            if j != 1:"
  note: "wrong weight left unpenalised"
- style: java_habits
  part: lr_cost_function
  line: 56
  was: "                partial += self.strength * weights[j]"
  now: "                partial = self.strength * weights[j]"
  note: "penalty replaces the data term"
- style: java_habits
  part: lr_cost_function
  line: 57
  was: "            gradient[j] = partial / self.size"
  now: "        gradient[j] = partial / self.size"
  note: "assignment outside the loop"
- style: java_habits
  part: lr_cost_function
  line: 67
  was: "    evaluator = CostEvaluator(X, y, lambda_)"
  now: "    evaluator = CostEvaluator(X, y, 1.0)"
  note: "strength hard-coded"
- style: java_habits
  part: one_vs_all
  line: 16
  was: "        result = np.ones((rowCount, columnCount + 1))"
  now: "        result = np.zeros((rowCount, columnCount + 1))"
  note: "bias column of zeros"
- style: java_habits
  part: one_vs_all
  line: 17
  was: "        result[:, 1:] = matrix"
  now: "        result[:, :columnCount] = matrix"
  note: "bias column ends up last"
- style: java_habits
  part: one_vs_all
  line: 75
  was: "    label = 0"
  now: "    label = 1"
  note: "first class never trained"
- style: java_habits
  part: one_vs_all
  line: 77
  was: "        evaluator = CostEvaluator(inputs, np.equal(y, label), lambda_)"
  now: "        evaluator = CostEvaluator(inputs, y, lambda_)"
  note: "raw labels used as targets"
- style: java_habits
  part: one_vs_all
  line: 79
  was: "        outcome = scipy.optimize.minimize(evaluator.getCost, guess, jac=evaluator.getGradient)"
  now: "        outcome = scipy.optimize.minimize(evaluator.getCost(guess), guess, jac=evaluator.getGradient)"
  note: "cost called instead of passed"
- style: java_habits
  part: one_vs_all
  line: 81
  was: "        label += 1"
  now: "    label += 1"
  note: "increment outside the loop, which never ends"
- style: java_habits
  part: predict_one_vs_all
  line: 24
  was: "            if values[i] > values[bestIndex]:"
  now: "            if values[i] > values[i - 1]:"
  note: "compared with the previous entry, not the best"
- style: java_habits
  part: predict_one_vs_all
  line: 23
  was: "        for i in range(1, len(values)):"
  now: "        for i in range(1, len(values) - 1):"
  note: "last class never considered"
- style: java_habits
  part: predict_one_vs_all
  line: 26
  was: "        return bestIndex"
  now: "        return values[bestIndex]"
  note: "best score returned for its index"
- style: java_habits
  part: predict_one_vs_all
  line: 88
  was: "    for row in range(len(samples)):"
  now: "    for row in range(len(all_theta)):"
  note: "loops over as many rows as there are classes"
- style: java_habits
  part: predict_one_vs_all
  line: 89
  was: "        confidences = np.matmul(all_theta, samples[row])"
  now: "        confidences = np.matmul(all_theta, X[row])"
  note: "row without its bias entry"
- style: torch_habits
  part: sigmoid
  line: 32
  was: "    return np.reciprocal(1.0 + np.exp(np.negative(z)))"
  now: "    return np.reciprocal(1.0 + np.exp(z))"
  note: "score not negated"
- style: torch_habits
  part: sigmoid
  line: 32
  was: "    return np.reciprocal(1.0 + np.exp(np.negative(z)))"
  now: "    return np.reciprocal(1.0) + np.exp(np.negative(z))"
  note: "bracket closed early"
- style: torch_habits
  part: sigmoid
  line: 32
  was: "    return np.reciprocal(1.0 + np.exp(np.negative(z)))"
  now: "    return np.reciprocal(1.0 + np.negative(np.exp(z)))"
  note: "negation outside the exponential"
- style: torch_habits
  part: lr_cost_function
  line: 8
  was: "        self.data = np.array(data, dtype=float).reshape(-1, 1)"
  now: "        self.data = np.array(data, dtype=float).reshape(1, -1)"
  note: "parameter stored as a row"
- style: torch_habits
  part: lr_cost_function
  line: 12
  was: "        self.grad = np.zeros_like(self.data)"
  now: "        self.grad = np.ones_like(self.data)"
  note: "gradient starts from ones"
- style: torch_habits
  part: lr_cost_function
  line: 36
  was: "    losses = np.maximum(logits, 0) - logits * target + np.log1p(np.exp(-np.abs(logits)))"
  now: "    losses = np.max(logits, 0) - logits * target + np.log1p(np.exp(-np.abs(logits)))"
  note: "max over axis 0 for the elementwise maximum"
- style: torch_habits
  part: lr_cost_function
  line: 36
  was: "    losses = np.maximum(logits, 0) - logits * target + np.log1p(np.exp(-np.abs(logits)))"
  now: "    losses = np.maximum(logits, 0) - logits * target + np.log(np.exp(-np.abs(logits)))"
  note: "log for log1p"
- style: torch_habits
  part: lr_cost_function
  line: 36
  was: "    losses = np.maximum(logits, 0) - logits * target + np.log1p(np.exp(-np.abs(logits)))"
  now: "    losses = np.maximum(logits, 0) - logits * target + np.log1p(np.exp(-logits))"
  note: "absolute value missing from the stable form"
- style: torch_habits
  part: lr_cost_function
  line: 37
  was: "    return losses.mean()"
  now: "    return losses.sum()"
  note: "sum reduction"
- style: torch_habits
  part: lr_cost_function
  line: 43
  was: "    loss = bce_with_logits(logits, target)"
  now: "    loss = bce_with_logits(sigmoid(logits), target)"
  note: "probabilities passed where logits are due"
- style: torch_habits
  part: lr_cost_function
  line: 44
  was: "    grad_logits = (sigmoid(logits) - target) / batch_size"
  now: "    grad_logits = sigmoid(logits) - target / batch_size"
  note: "brackets missing round the error"
- style: torch_habits
  part: lr_cost_function
  line: 45
  was: "    weight.grad += inputs.T @ grad_logits"
  now: "    weight.grad += inputs.T @ logits"
  note: "scores backpropagated in place of their gradient"
- style: torch_habits
  part: lr_cost_function
  line: 48
  was: "    loss += 0.5 * decay * np.square(weight.data[1:]).sum()"
  now: "    loss += decay * np.square(weight.data[1:]).sum()"
  note: "half missing from the penalty"
- style: torch_habits
  part: lr_cost_function
  line: 48
  was: "    loss += 0.5 * decay * np.square(weight.data[1:]).sum()"
  now: "    loss += 0.5 * decay * np.square(weight.data[1:].sum())"
  note: "square of the sum"
- style: torch_habits
  part: lr_cost_function
  line: 49
  was: "    weight.grad[1:] += decay * weight.data[1:]"
  now: "    weight.grad[1:] += weight_decay * weight.data[1:]"
  note: "unscaled decay in the gradient"
- style: torch_habits
  part: lr_cost_function
  line: 55
  was: "    loss = forward_backward(weight, X, y.reshape(-1, 1), weight_decay=lambda_)"
  now: "    loss = forward_backward(weight, X, y, weight_decay=lambda_)"
  note: "rank-1 target broadcasts against column logits"
- style: torch_habits
  part: lr_cost_function
  line: 50
  was: "    return loss.item()"
  now: "    return loss.item"
  note: "method not called"
- style: torch_habits
  part: one_vs_all
  line: 26
  was: "        self.step_size[agree < 0] *= 0.5"
  now: "        self.step_size[agree > 0] *= 0.5"
  note: "copied line keeps its comparison"
- style: torch_habits
  part: one_vs_all
  line: 28
  was: "        self.param.data -= self.step_size * np.sign(self.prev)"
  now: "        self.param.data += self.step_size * np.sign(self.prev)"
  note: "steps uphill"
- style: torch_habits
  part: one_vs_all
  line: 59
  was: "def one_vs_all(X, y, num_labels, lambda_, epochs=200):"
  now: "def one_vs_all(X, y, num_labels, lambda_, epochs=5):"
  note: "too few epochs"
- style: torch_habits
  part: one_vs_all
  line: 67
  was: "            head.zero_grad()"
  now: "            head.zero_grad"
  note: "gradients never cleared"
- style: torch_habits
  part: one_vs_all
  line: 69
  was: "            optimizer.step()"
  now: "        optimizer.step()"
  note: "step taken once, after the loop"
- style: torch_habits
  part: one_vs_all
  line: 68
  was: "            forward_backward(head, inputs, one_hot[:, c : c + 1], lambda_)"
  now: "            forward_backward(head, inputs, one_hot[:, c], lambda_)"
  note: "target loses its column shape"
- style: torch_habits
  part: one_vs_all
  line: 60
  was: "    inputs = np.concatenate([np.ones((len(X), 1)), X], axis=1)"
  now: "    inputs = np.concatenate([np.ones((len(X), 1)), X], dim=1)"
  note: "PyTorch keyword in NumPy"
- style: torch_habits
  part: one_vs_all
  line: 71
  was: "    return np.stack(heads, axis=0)"
  now: "    return np.stack(heads, axis=1)"
  note: "result transposed"
- style: torch_habits
  part: one_vs_all
  line: 61
  was: "    one_hot = np.eye(num_labels)[y.reshape(-1)]"
  now: "    one_hot = np.eye(num_labels)[y.reshape(-1) - 1]"
  note: "labels taken as 1 to K"
- style: torch_habits
  part: predict_one_vs_all
  line: 75
  was: "    bias, kernel = np.split(all_theta.T, [1], axis=0)"
  now: "    kernel, bias = np.split(all_theta.T, [1], axis=0)"
  note: "pieces unpacked in the wrong order"
- style: torch_habits
  part: predict_one_vs_all
  line: 76
  was: "    probs = sigmoid(X @ kernel + bias)"
  now: "    probs = sigmoid(X @ kernel)"
  note: "bias left out"
- style: torch_habits
  part: predict_one_vs_all
  line: 76
  was: "    probs = sigmoid(X @ kernel + bias)"
  now: "    probs = sigmoid(X @ kernel) + bias"
  note: "bias added after the activation"
- style: torch_habits
  part: predict_one_vs_all
  line: 77
  was: "    return probs.argmax(-1)"
  now: "    return probs.argmax(0)"
  note: "argmax over the batch"
- style: notebook_export
  part: sigmoid
  line: 12
  was: "    ez = np.e ** (-z)"
  now: "    ez = np.e * (-z)"
  note: "product for a power"
- style: notebook_export
  part: sigmoid
  line: 12
  was: "    ez = np.e ** (-z)"
  now: "    ez = np.e ^ (-z)"
  note: "caret for a power"
- style: notebook_export
  part: sigmoid
  line: 13
  was: "    return 1 / (1 + ez)"
  now: "    return 1 / 1 + ez"
  note: "denominator not bracketed"
- style: notebook_export
  part: lr_cost_function
  line: 28
  was: "    m = len(y)"
  now: "    m = len(y_t)"
  note: "length of the scratch example's labels"
- style: notebook_export
  part: lr_cost_function
  line: 37
  was: "    m = len(y)"
  now: "    m = len(theta)"
  note: "number of weights for number of examples"
- style: notebook_export
  part: lr_cost_function
  line: 30
  was: "    first = np.multiply(-y, np.log(h))"
  now: "    first = np.multiply(y, np.log(h))"
  note: "minus sign lost from the first term"
- style: notebook_export
  part: lr_cost_function
  line: 31
  was: "    second = np.multiply(1 - y, np.log(1 - h))"
  now: "    second = np.multiply(1 - y, np.log(h))"
  note: "copied line keeps log(h)"
- style: notebook_export
  part: lr_cost_function
  line: 32
  was: "    reg = (lam / (2 * m)) * np.sum(np.power(theta[1:], 2))"
  now: "    reg = (lam / 2 * m) * np.sum(np.power(theta[1:], 2))"
  note: "multiplied by m"
- style: notebook_export
  part: lr_cost_function
  line: 32
  was: "    reg = (lam / (2 * m)) * np.sum(np.power(theta[1:], 2))"
  now: "    reg = (lambda_t / (2 * m)) * np.sum(np.power(theta[1:], 2))"
  note: "global from the scratch cell"
- style: notebook_export
  part: lr_cost_function
  line: 32
  was: "    reg = (lam / (2 * m)) * np.sum(np.power(theta[1:], 2))"
  now: "    reg = (lam / (2 * m)) * np.sum(np.power(theta[2:], 2))"
  note: "slice starts at 2, as in Octave"
- style: notebook_export
  part: lr_cost_function
  line: 33
  was: "    return np.sum(first - second) / m + reg"
  now: "    return np.sum(first + second) / m + reg"
  note: "sign of the second term"
- style: notebook_export
  part: lr_cost_function
  line: 33
  was: "    return np.sum(first - second) / m + reg"
  now: "    return (np.sum(first - second) + reg) / m"
  note: "penalty divided by m twice"
- style: notebook_export
  part: lr_cost_function
  line: 38
  was: "    error = sigmoid(X.dot(theta)) - y"
  now: "    error = sigmoid(X.dot(theta) - y)"
  note: "label subtracted inside the sigmoid"
- style: notebook_export
  part: lr_cost_function
  line: 39
  was: "    grad = X.T.dot(error) / m + (lam / m) * theta"
  now: "    grad = X.T.dot(error) / m + (lam / m) * np.sum(theta)"
  note: "penalty summed to one number"
- style: notebook_export
  part: lr_cost_function
  line: 41
  was: "    grad[0] = np.sum(np.multiply(error, X[:, 0])) / m"
  now: "    grad[0] = np.sum(np.multiply(error, X[:, 0]))"
  note: "intercept gradient not averaged"
- style: notebook_export
  part: lr_cost_function
  line: 41
  was: "    grad[0] = np.sum(np.multiply(error, X[:, 0])) / m"
  now: "    grad[0] = np.sum(np.multiply(error, X[:, 1])) / m"
  note: "wrong column for the intercept"
- style: notebook_export
  part: lr_cost_function
  line: 49
  was: "    grad = gradReg(theta2, X, y2, lambda_)"
  now: "    grad = gradReg(theta2, X, y, lambda_)"
  note: "unflattened y passed on"
- style: notebook_export
  part: lr_cost_function
  line: 50
  was: "    return J, grad.reshape(theta.shape)"
  now: "    return grad.reshape(theta.shape), J"
  note: "results in the wrong order"
- style: notebook_export
  part: one_vs_all
  line: 62
  was: "    all_theta = np.zeros((num_labels, params + 1))"
  now: "    all_theta = np.zeros((10, params + 1))"
  note: "ten classes hard-coded"
- style: notebook_export
  part: one_vs_all
  line: 63
  was: "    X = np.insert(X, 0, values=np.ones(rows), axis=1)"
  now: "    np.insert(X, 0, values=np.ones(rows), axis=1)"
  note: "result of insert discarded"
- style: notebook_export
  part: one_vs_all
  line: 64
  was: "    for i in range(num_labels):"
  now: "    for i in range(1, num_labels):"
  note: "class 0 skipped"
- style: notebook_export
  part: one_vs_all
  line: 66
  was: "        y_i = np.array([1 if label == i else 0 for label in y.ravel()])"
  now: "        y_i = np.array([0 if label == i else 1 for label in y.ravel()])"
  note: "targets inverted"
- style: notebook_export
  part: one_vs_all
  line: 67
  was: "        result = opt.fmin_tnc(costReg, theta0, fprime=gradReg, args=(X, y_i, lambda_), disp=0)"
  now: "        result = opt.fmin_tnc(costReg, theta0, fprime=gradReg, args=(X, y_i, lambda_t), disp=0)"
  note: "global lambda from the scratch cell"
- style: notebook_export
  part: one_vs_all
  line: 67
  was: "        result = opt.fmin_tnc(costReg, theta0, fprime=gradReg, args=(X, y_i, lambda_), disp=0)"
  now: "        result = opt.fmin_tnc(costReg, theta0, fprime=gradReg, args=(X, y, lambda_), disp=0)"
  note: "raw labels passed to the optimiser"
- style: notebook_export
  part: one_vs_all
  line: 68
  was: "        all_theta[i, :] = result[0]"
  now: "        all_theta[i - 1, :] = result[0]"
  note: "row index from a version with labels 1 to K"
- style: notebook_export
  part: one_vs_all
  line: 68
  was: "        all_theta[i, :] = result[0]"
  now: "        all_theta[i, :] = result[1]"
  note: "number of evaluations stored as the weights"
- style: notebook_export
  part: predict_one_vs_all
  line: 76
  was: "    X2 = np.insert(X, 0, values=1, axis=1)"
  now: "    X2 = np.insert(X, 1, values=1, axis=1)"
  note: "ones inserted as the second column"
- style: notebook_export
  part: predict_one_vs_all
  line: 77
  was: "    h = sigmoid(X2.dot(all_theta.T))"
  now: "    h = sigmoid(X2.dot(all_theta))"
  note: "transpose missing"
- style: notebook_export
  part: predict_one_vs_all
  line: 78
  was: "    h_argmax = np.argmax(h, axis=1)"
  now: "    h_argmax = np.argmax(h)"
  note: "argmax of the flattened matrix"
- style: notebook_export
  part: predict_one_vs_all
  line: 79
  was: "    return np.array(h_argmax)"
  now: "    print(np.array(h_argmax))"
  note: "printed and not returned"
- style: broadcast_sums
  part: sigmoid
  line: 8
  was: "    bottom = np.exp(-z) + 1"
  now: "    bottom = np.exp(-z + 1)"
  note: "one added inside the exponential"
- style: broadcast_sums
  part: sigmoid
  line: 9
  was: "    return bottom**-1"
  now: "    return bottom * -1"
  note: "product for a power"
- style: broadcast_sums
  part: sigmoid
  line: 8
  was: "    bottom = np.exp(-z) + 1"
  now: "    bottom = np.exp(-z) - 1"
  note: "minus for plus in the denominator"
- style: broadcast_sums
  part: lr_cost_function
  line: 14
  was: "    t = y.reshape(-1, 1)  # runs down the table"
  now: "    t = y.reshape(1, -1)  # runs down the table"
  note: "labels lie across the table"
- style: broadcast_sums
  part: lr_cost_function
  line: 15
  was: "    count = X.shape[0]"
  now: "    count = X.shape"
  note: "whole shape for the row count"
- style: broadcast_sums
  part: lr_cost_function
  line: 17
  was: "    score = (X * w).sum(axis=1, keepdims=True)"
  now: "    score = (X * w).sum(axis=1)"
  note: "scores lose their column shape"
- style: broadcast_sums
  part: lr_cost_function
  line: 17
  was: "    score = (X * w).sum(axis=1, keepdims=True)"
  now: "    score = (X * w).mean(axis=1, keepdims=True)"
  note: "mean for sum in the score"
- style: broadcast_sums
  part: lr_cost_function
  line: 19
  was: "    p_correct = p**t * (1 - p) ** (1 - t)"
  now: "    p_correct = p**t + (1 - p) ** (1 - t)"
  note: "factors of the likelihood added"
- style: broadcast_sums
  part: lr_cost_function
  line: 19
  was: "    p_correct = p**t * (1 - p) ** (1 - t)"
  now: "    p_correct = p**t * (1 - p) * (1 - t)"
  note: "one star missing"
- style: broadcast_sums
  part: lr_cost_function
  line: 20
  was: "    average_cost = -np.log(p_correct).mean()"
  now: "    average_cost = -np.log(p_correct.mean())"
  note: "mean inside the log"
- style: broadcast_sums
  part: lr_cost_function
  line: 20
  was: "    average_cost = -np.log(p_correct).mean()"
  now: "    average_cost = -np.log10(p_correct).mean()"
  note: "logarithm to base 10"
- style: broadcast_sums
  part: lr_cost_function
  line: 22
  was: "    is_slope = np.arange(w.size) > 0"
  now: "    is_slope = np.arange(w.size) >= 0"
  note: "mask includes the intercept"
- style: broadcast_sums
  part: lr_cost_function
  line: 22
  was: "    is_slope = np.arange(w.size) > 0"
  now: "    is_slope = np.arange(len(w)) > 0"
  note: "len of a row is 1"
- style: broadcast_sums
  part: lr_cost_function
  line: 23
  was: "    fine = (w**2).sum(where=is_slope) * lambda_ / count / 2"
  now: "    fine = (w**2).sum() * lambda_ / count / 2"
  note: "intercept penalised in the cost"
- style: broadcast_sums
  part: lr_cost_function
  line: 23
  was: "    fine = (w**2).sum(where=is_slope) * lambda_ / count / 2"
  now: "    fine = (w**2).sum(where=is_slope) * lambda_ / count * 2"
  note: "penalty doubled instead of halved"
- style: broadcast_sums
  part: lr_cost_function
  line: 25
  was: "    blame = (p - t) * X"
  now: "    blame = (p_correct - t) * X"
  note: "wrong probability in the error"
- style: broadcast_sums
  part: lr_cost_function
  line: 26
  was: "    slope = blame.mean(axis=0) + is_slope * w * lambda_ / count"
  now: "    slope = blame.mean() + is_slope * w * lambda_ / count"
  note: "gradient averaged over the whole table"
- style: broadcast_sums
  part: lr_cost_function
  line: 26
  was: "    slope = blame.mean(axis=0) + is_slope * w * lambda_ / count"
  now: "    slope = blame.mean(axis=0) + is_slope * lambda_ / count"
  note: "weights missing from the penalty's gradient"
- style: broadcast_sums
  part: lr_cost_function
  line: 27
  was: "    return average_cost + fine, slope.reshape(theta.shape)"
  now: "    return average_cost - fine, slope.reshape(theta.shape)"
  note: "penalty subtracted"
- style: broadcast_sums
  part: one_vs_all
  line: 31
  was: "    table = np.append(np.ones_like(X[:, :1]), X, axis=1)"
  now: "    table = np.append(X, np.ones_like(X[:, :1]), axis=1)"
  note: "ones appended last"
- style: broadcast_sums
  part: one_vs_all
  line: 31
  was: "    table = np.append(np.ones_like(X[:, :1]), X, axis=1)"
  now: "    table = np.append(np.ones_like(X[:, 0]), X, axis=1)"
  note: "ones are rank-1"
- style: broadcast_sums
  part: one_vs_all
  line: 32
  was: "    answers = np.arange(num_labels)[:, np.newaxis] == y.reshape(1, -1)"
  now: "    answers = np.arange(num_labels)[:, np.newaxis] <= y.reshape(1, -1)"
  note: "cumulative targets"
- style: broadcast_sums
  part: one_vs_all
  line: 32
  was: "    answers = np.arange(num_labels)[:, np.newaxis] == y.reshape(1, -1)"
  now: "    answers = np.arange(num_labels)[:, np.newaxis] == y"
  note: "column y not laid across"
- style: broadcast_sums
  part: one_vs_all
  line: 35
  was: "        best, _, _ = fmin_l_bfgs_b(lr_cost_function, learnt[k], args=(table, answer, lambda_))"
  now: "        _, best, _ = fmin_l_bfgs_b(lr_cost_function, learnt[k], args=(table, answer, lambda_))"
  note: "minimum value taken for the minimiser"
- style: broadcast_sums
  part: one_vs_all
  line: 35
  was: "        best, _, _ = fmin_l_bfgs_b(lr_cost_function, learnt[k], args=(table, answer, lambda_))"
  now: "        best, _, _ = fmin_l_bfgs_b(lr_cost_function, learnt[k], args=(table, answer, lambda_ / len(X)))"
  note: "lambda divided by m twice"
- style: broadcast_sums
  part: one_vs_all
  line: 36
  was: "        learnt[k] = best"
  now: "        learnt[:] = best"
  note: "every row overwritten"
- style: broadcast_sums
  part: predict_one_vs_all
  line: 43
  was: "    totals = cube.sum(axis=2) + all_theta[:, 0]"
  now: "    totals = cube.sum(axis=1) + all_theta[:, 0]"
  note: "summed over labels"
- style: broadcast_sums
  part: predict_one_vs_all
  line: 43
  was: "    totals = cube.sum(axis=2) + all_theta[:, 0]"
  now: "    totals = cube.sum(axis=2) + all_theta[0, 0]"
  note: "one intercept for all classes"
- style: broadcast_sums
  part: predict_one_vs_all
  line: 45
  was: "    return ranking[:, -1]"
  now: "    return ranking[:, 0]"
  note: "argsort taken as descending"
- style: broadcast_sums
  part: predict_one_vs_all
  line: 44
  was: "    ranking = np.argsort(totals, axis=1)"
  now: "    ranking = np.sort(totals, axis=1)"
  note: "sort for argsort"
- style: generators
  part: sigmoid
  line: 11
  was: "    return np.exp(-np.logaddexp(0, -z))"
  now: "    return np.exp(-np.logaddexp(1, -z))"
  note: "1 for its logarithm"
- style: generators
  part: sigmoid
  line: 11
  was: "    return np.exp(-np.logaddexp(0, -z))"
  now: "    return np.exp(np.logaddexp(0, -z))"
  note: "outer minus sign lost"
- style: generators
  part: sigmoid
  line: 11
  was: "    return np.exp(-np.logaddexp(0, -z))"
  now: "    return -np.logaddexp(0, -z)"
  note: "log of the sigmoid returned"
- style: generators
  part: lr_cost_function
  line: 15
  was: "    for p, happened in zip(probabilities, outcomes, strict=True):"
  now: "    for happened, p in zip(probabilities, outcomes, strict=True):"
  note: "pair unpacked in the wrong order"
- style: generators
  part: lr_cost_function
  line: 16
  was: "        yield -log(p if happened else 1 - p)"
  now: "        return -log(p if happened else 1 - p)"
  note: "return for yield"
- style: generators
  part: lr_cost_function
  line: 16
  was: "        yield -log(p if happened else 1 - p)"
  now: "        yield log(p if happened else 1 - p)"
  note: "minus sign lost"
- style: generators
  part: lr_cost_function
  line: 16
  was: "        yield -log(p if happened else 1 - p)"
  now: "        yield -log(p) if happened else 1 - p"
  note: "log covers one branch only"
- style: generators
  part: lr_cost_function
  line: 20
  was: "    shrink = np.fromiter(chain([0], w[1:]), dtype=float)"
  now: "    shrink = np.fromiter(chain([1], w[1:]), dtype=float)"
  note: "one in place of zero for the intercept"
- style: generators
  part: lr_cost_function
  line: 20
  was: "    shrink = np.fromiter(chain([0], w[1:]), dtype=float)"
  now: "    shrink = np.fromiter(chain([0], w[:-1]), dtype=float)"
  note: "weights shifted by one"
- style: generators
  part: lr_cost_function
  line: 21
  was: "    residuals = sigmoid(X @ w) - outcomes"
  now: "    residuals = outcomes - sigmoid(X @ w)"
  note: "residual reversed"
- style: generators
  part: lr_cost_function
  line: 22
  was: "    return (residuals @ X + lambda_ * shrink) / len(X)"
  now: "    return residuals @ X + lambda_ * shrink / len(X)"
  note: "only the penalty is averaged"
- style: generators
  part: lr_cost_function
  line: 27
  was: "    penalties = (lambda_ * v**2 / 2 for v in islice(w, 1, None))"
  now: "    penalties = (lambda_ * v**2 / 2 for v in islice(w, 1))"
  note: "single argument of islice is the stop"
- style: generators
  part: lr_cost_function
  line: 27
  was: "    penalties = (lambda_ * v**2 / 2 for v in islice(w, 1, None))"
  now: "    penalties = (lambda_ * v * 2 / 2 for v in islice(w, 1, None))"
  note: "doubled instead of squared"
- style: generators
  part: lr_cost_function
  line: 28
  was: "    total = fsum(chain(surprises(sigmoid(X @ w), outcomes), penalties))"
  now: "    total = fsum(chain(surprises(X @ w, outcomes), penalties))"
  note: "scores for probabilities"
- style: generators
  part: lr_cost_function
  line: 29
  was: "    return total / len(X), gradient(w, X, outcomes, lambda_).reshape(theta.shape)"
  now: "    return total / len(w), gradient(w, X, outcomes, lambda_).reshape(theta.shape)"
  note: "divided by the number of weights"
- style: generators
  part: lr_cost_function
  line: 29
  was: "    return total / len(X), gradient(w, X, outcomes, lambda_).reshape(theta.shape)"
  now: "    return total / len(X), gradient(w, X, outcomes, lambda_).reshape(w.shape)"
  note: "gradient not in the shape of theta"
- style: generators
  part: one_vs_all
  line: 34
  was: "        yield [1.0, *row]"
  now: "        yield [*row, 1.0]"
  note: "one goes last"
- style: generators
  part: one_vs_all
  line: 34
  was: "        yield [1.0, *row]"
  now: "        yield [1.0] + row"
  note: "list plus array adds elementwise"
- style: generators
  part: one_vs_all
  line: 38
  was: "    rate = len(X) / (np.sum(X**2) / 4 + lambda_)"
  now: "    rate = len(X) * (np.sum(X**2) / 4 + lambda_)"
  note: "rate multiplied by the curvature bound"
- style: generators
  part: one_vs_all
  line: 42
  was: "        w = w - rate * gradient(w, X, outcomes, lambda_)"
  now: "        w -= rate * gradient(w, X, outcomes, lambda_)"
  note: "in-place update makes successive iterates the same array"
- style: generators
  part: one_vs_all
  line: 42
  was: "        w = w - rate * gradient(w, X, outcomes, lambda_)"
  now: "    w = w - rate * gradient(w, X, outcomes, lambda_)"
  note: "update outside the loop"
- style: generators
  part: one_vs_all
  line: 45
  was: "def limit(sequence, tolerance=1e-6, patience=20_000):"
  now: "def limit(sequence, tolerance=1e-1, patience=20_000):"
  note: "stops far too early"
- style: generators
  part: one_vs_all
  line: 47
  was: "        if np.linalg.norm(after - before) < tolerance:"
  now: "        if np.sum(after - before) < tolerance:"
  note: "signed change in the stopping test"
- style: generators
  part: one_vs_all
  line: 53
  was: "    design = np.array(list(padded(X)))"
  now: "    design = np.array(padded(X))"
  note: "generator not made into a list"
- style: generators
  part: one_vs_all
  line: 54
  was: "    questions = (y.ravel() == k for k in range(num_labels))"
  now: "    questions = (y.ravel() is k for k in range(num_labels))"
  note: "identity for equality"
- style: generators
  part: one_vs_all
  line: 55
  was: "    runs = (iterates(design, question, lambda_) for question in questions)"
  now: "    runs = (iterates(X, question, lambda_) for question in questions)"
  note: "trained without the ones column"
- style: generators
  part: predict_one_vs_all
  line: 61
  was: "        label, _ = max(enumerate(all_theta @ row), key=itemgetter(1))"
  now: "        label, _ = max(enumerate(all_theta @ row), key=itemgetter(0))"
  note: "maximum by label"
- style: generators
  part: predict_one_vs_all
  line: 61
  was: "        label, _ = max(enumerate(all_theta @ row), key=itemgetter(1))"
  now: "        _, label = max(enumerate(all_theta @ row), key=itemgetter(1))"
  note: "score taken for the label"
- style: generators
  part: predict_one_vs_all
  line: 61
  was: "        label, _ = max(enumerate(all_theta @ row), key=itemgetter(1))"
  now: "        label, _ = max(enumerate(all_theta @ row, 1), key=itemgetter(1))"
  note: "labels counted from 1"
- style: generators
  part: predict_one_vs_all
  line: 62
  was: "        yield label"
  now: "    yield label"
  note: "only the last row is yielded"
- style: bayesian
  part: sigmoid
  line: 8
  was: "    return special.expit(z)"
  now: "    return special.logit(z)"
  note: "inverse function"
- style: bayesian
  part: sigmoid
  line: 8
  was: "    return special.expit(z)"
  now: "    return special.expi(z)"
  note: "wrong completion of the name"
- style: bayesian
  part: lr_cost_function
  line: 14
  was: "    successes = obs.dot(special.log_expit(log_odds))"
  now: "    successes = obs.dot(special.expit(log_odds))"
  note: "log missing for the successes"
- style: bayesian
  part: lr_cost_function
  line: 15
  was: "    failures = (1 - obs).dot(special.log_expit(-log_odds))"
  now: "    failures = (1 - obs).dot(special.log_expit(1 - log_odds))"
  note: "complement taken of the log odds"
- style: bayesian
  part: lr_cost_function
  line: 15
  was: "    failures = (1 - obs).dot(special.log_expit(-log_odds))"
  now: "    failures = 1 - obs.dot(special.log_expit(-log_odds))"
  note: "brackets missing round 1 - obs"
- style: bayesian
  part: lr_cost_function
  line: 16
  was: "    expected = sigmoid(log_odds)"
  now: "    expected = np.exp(log_odds)"
  note: "odds for probabilities"
- style: bayesian
  part: lr_cost_function
  line: 17
  was: "    return successes + failures, data.T.dot(obs - expected)"
  now: "    return successes * failures, data.T.dot(obs - expected)"
  note: "log likelihoods multiplied"
- style: bayesian
  part: lr_cost_function
  line: 17
  was: "    return successes + failures, data.T.dot(obs - expected)"
  now: "    return successes + failures, data.T.dot(expected - obs)"
  note: "derivative of the cost, not of the likelihood"
- style: bayesian
  part: lr_cost_function
  line: 22
  was: "    precision = tau * np.identity(coef.size)"
  now: "    precision = tau**2 * np.identity(coef.size)"
  note: "precision squared like a deviation"
- style: bayesian
  part: lr_cost_function
  line: 22
  was: "    precision = tau * np.identity(coef.size)"
  now: "    precision = tau * np.ones((coef.size, coef.size))"
  note: "matrix of ones for the identity"
- style: bayesian
  part: lr_cost_function
  line: 23
  was: "    precision[0, 0] = 0"
  now: "    precision[1, 1] = 0"
  note: "flat prior on the wrong weight"
- style: bayesian
  part: lr_cost_function
  line: 23
  was: "    precision[0, 0] = 0"
  now: "    precision[0, 0] == 0"
  note: "comparison for assignment"
- style: bayesian
  part: lr_cost_function
  line: 25
  was: "    return -0.5 * coef.dot(pull), -pull"
  now: "    return -0.5 * pull.dot(pull), -pull"
  note: "precision applied twice"
- style: bayesian
  part: lr_cost_function
  line: 25
  was: "    return -0.5 * coef.dot(pull), -pull"
  now: "    return -0.5 * coef.dot(pull), pull"
  note: "sign of the prior's derivative"
- style: bayesian
  part: lr_cost_function
  line: 32
  was: "    lp, d_lp = log_prior(coef, lambda_)"
  now: "    lp, d_lp = log_prior(coef, lambda_ / 2)"
  note: "lambda halved twice"
- style: bayesian
  part: lr_cost_function
  line: 33
  was: "    scale = -1 / obs.size"
  now: "    scale = 1 / obs.size"
  note: "log posterior not negated"
- style: bayesian
  part: lr_cost_function
  line: 34
  was: "    return scale * (ll + lp), scale * (d_ll + d_lp).reshape(np.shape(theta))"
  now: "    return scale * ll + lp, scale * (d_ll + d_lp).reshape(np.shape(theta))"
  note: "prior not scaled"
- style: bayesian
  part: lr_cost_function
  line: 34
  was: "    return scale * (ll + lp), scale * (d_ll + d_lp).reshape(np.shape(theta))"
  now: "    return scale * (ll + lp), scale * (d_ll + lp).reshape(np.shape(theta))"
  note: "prior's value for its derivative"
- style: bayesian
  part: one_vs_all
  line: 38
  was: "    start = np.zeros(data.shape[1])"
  now: "    start = np.zeros(data.shape[0])"
  note: "one weight for each example"
- style: bayesian
  part: one_vs_all
  line: 44
  was: "        args=(data, obs, tau),"
  now: "        args=(obs, data, tau),"
  note: "arguments in the wrong order"
- style: bayesian
  part: one_vs_all
  line: 46
  was: "        jac=True,"
  now: "        jac=False,"
  note: "optimiser not told that the gradient is returned"
- style: bayesian
  part: one_vs_all
  line: 47
  was: "        options={\"maxiter\": 200},"
  now: "        options={\"maxiter\": 2},"
  note: "iteration cap left from debugging"
- style: bayesian
  part: one_vs_all
  line: 49
  was: "    return mode.x"
  now: "    return mode.jac"
  note: "gradient at the mode returned"
- style: bayesian
  part: one_vs_all
  line: 49
  was: "    return mode.x"
  now: "    return start"
  note: "assumes that the optimiser works in place"
- style: bayesian
  part: one_vs_all
  line: 59
  was: "        evidence = np.where(y == hypothesis, 1.0, 0.0)"
  now: "        evidence = np.where(y == hypothesis, 1.0, -1.0)"
  note: "signed targets"
- style: bayesian
  part: one_vs_all
  line: 61
  was: "    return np.array(list(modes.values()))"
  now: "    return np.array(list(modes))"
  note: "keys for values"
- style: bayesian
  part: one_vs_all
  line: 53
  was: "    return np.c_[np.ones(X.shape[0]), X]"
  now: "    return np.r_[np.ones(X.shape[0]), X]"
  note: "joined by rows"
- style: bayesian
  part: predict_one_vs_all
  line: 66
  was: "    belief /= belief.sum(axis=0)"
  now: "    belief /= belief.sum(axis=1, keepdims=True)"
  note: "normalised over examples"
- style: bayesian
  part: predict_one_vs_all
  line: 67
  was: "    return belief.argmax(axis=0)"
  now: "    return belief.argmax(axis=1)"
  note: "examples are in columns here"
- style: bayesian
  part: predict_one_vs_all
  line: 65
  was: "    belief = sigmoid(all_theta.dot(with_constant(X).T))"
  now: "    belief = sigmoid(all_theta[:, 1:].dot(X.T))"
  note: "intercepts ignored"
- style: sparse_trust_region
  part: sigmoid
  line: 10
  was: "    t = np.exp(-np.abs(z))  # in (0, 1], so no overflow"
  now: "    t = np.exp(-z)  # in (0, 1], so no overflow"
  note: "absolute value missing"
- style: sparse_trust_region
  part: sigmoid
  line: 11
  was: "    numer = np.where(z >= 0, 1.0, t)"
  now: "    numer = np.where(z <= 0, 1.0, t)"
  note: "branches for the wrong signs"
- style: sparse_trust_region
  part: sigmoid
  line: 11
  was: "    numer = np.where(z >= 0, 1.0, t)"
  now: "    numer = 1.0 if z >= 0 else t"
  note: "scalar conditional on an array"
- style: sparse_trust_region
  part: sigmoid
  line: 12
  was: "    return numer / (1.0 + t)"
  now: "    return numer / (1.0 + numer)"
  note: "wrong variable in the denominator"
- style: sparse_trust_region
  part: lr_cost_function
  line: 17
  was: "    return sp.eye(n - 1, n, k=1, format=\"csr\")"
  now: "    return sp.eye(n - 1, n, k=0, format=\"csr\")"
  note: "operator drops the last component"
- style: sparse_trust_region
  part: lr_cost_function
  line: 17
  was: "    return sp.eye(n - 1, n, k=1, format=\"csr\")"
  now: "    return sp.eye(n - 1, n, k=-1, format=\"csr\")"
  note: "diagonal offset has the wrong sign"
- style: sparse_trust_region
  part: lr_cost_function
  line: 21
  was: "    m, n = X.shape"
  now: "    n, m = X.shape"
  note: "sizes swapped"
- style: sparse_trust_region
  part: lr_cost_function
  line: 26
  was: "    misfit = -np.sum(xlogy(b, s) + xlog1py(1 - b, -s))"
  now: "    misfit = -np.sum(xlogy(s, b) + xlog1py(1 - b, -s))"
  note: "arguments swapped"
- style: sparse_trust_region
  part: lr_cost_function
  line: 26
  was: "    misfit = -np.sum(xlogy(b, s) + xlog1py(1 - b, -s))"
  now: "    misfit = -np.sum(xlogy(b, s) + xlog1py(1 - b, 1 - s))"
  note: "the one is added twice"
- style: sparse_trust_region
  part: lr_cost_function
  line: 26
  was: "    misfit = -np.sum(xlogy(b, s) + xlog1py(1 - b, -s))"
  now: "    misfit = -np.sum(xlogy(b, s) + xlog1py(1 - b, s))"
  note: "sign lost inside log1p"
- style: sparse_trust_region
  part: lr_cost_function
  line: 27
  was: "    f = (misfit + 0.5 * lambda_ * np.vdot(Lx, Lx)) / m"
  now: "    f = (misfit + 0.5 * lambda_**2 * np.vdot(Lx, Lx)) / m"
  note: "Tikhonov convention of a squared parameter"
- style: sparse_trust_region
  part: lr_cost_function
  line: 27
  was: "    f = (misfit + 0.5 * lambda_ * np.vdot(Lx, Lx)) / m"
  now: "    f = (misfit + 0.5 * lambda_ * np.linalg.norm(Lx)) / m"
  note: "norm not squared"
- style: sparse_trust_region
  part: lr_cost_function
  line: 28
  was: "    g = X.T @ (s - b)"
  now: "    g = X.T @ (s - y)"
  note: "unflattened labels"
- style: sparse_trust_region
  part: lr_cost_function
  line: 28
  was: "    g = X.T @ (s - b)"
  now: "    g = X.T @ ((s - b) * s * (1 - s))"
  note: "extra derivative of the sigmoid"
- style: sparse_trust_region
  part: lr_cost_function
  line: 29
  was: "    g += lambda_ * (L.T @ Lx)"
  now: "    g += lambda_ * Lx"
  note: "not mapped back to n components"
- style: sparse_trust_region
  part: lr_cost_function
  line: 29
  was: "    g += lambda_ * (L.T @ Lx)"
  now: "    g += lambda_ / m * (L.T @ Lx)"
  note: "penalty divided by m twice"
- style: sparse_trust_region
  part: lr_cost_function
  line: 30
  was: "    return f, g.reshape(theta.shape) / m"
  now: "    return f, g.reshape(theta.shape) / n"
  note: "divided by n"
- style: sparse_trust_region
  part: one_vs_all
  line: 33
  was: "def hess_vec(x, p, A, b, alpha):"
  now: "def hess_vec(p, x, A, b, alpha):"
  note: "point and direction swapped"
- style: sparse_trust_region
  part: one_vs_all
  line: 36
  was: "    Hp[1:] += alpha * p[1:]"
  now: "    Hp[1:] += alpha * p"
  note: "slice missing on the right"
- style: sparse_trust_region
  part: one_vs_all
  line: 41
  was: "    e = np.ones((X.shape[0], 1))"
  now: "    e = np.ones(X.shape[0], 1)"
  note: "shape not given as a tuple"
- style: sparse_trust_region
  part: one_vs_all
  line: 42
  was: "    return np.block([e, X])"
  now: "    return np.block([X, e])"
  note: "ones column last"
- style: sparse_trust_region
  part: one_vs_all
  line: 47
  was: "    ij = (y.ravel(), np.arange(m))"
  now: "    ij = (np.arange(m), y.ravel())"
  note: "row and column indices swapped"
- style: sparse_trust_region
  part: one_vs_all
  line: 47
  was: "    ij = (y.ravel(), np.arange(m))"
  now: "    ij = (np.sort(y.ravel()), np.arange(m))"
  note: "labels sorted apart from their examples"
- style: sparse_trust_region
  part: one_vs_all
  line: 55
  was: "    solver = {\"method\": \"trust-ncg\", \"jac\": True, \"hessp\": hess_vec, \"tol\": 1e-6}"
  now: "    solver = {\"method\": \"trust-ncg\", \"jac\": True, \"hessp\": hess_vec, \"tol\": 1e6}"
  note: "minus sign lost from the tolerance"
- style: sparse_trust_region
  part: one_vs_all
  line: 57
  was: "        sol = minimize(lr_cost_function, W[k], args=(A, b, lambda_), **solver)"
  now: "        sol = minimize(lr_cost_function, W[k], args=(A, B[0], lambda_), **solver)"
  note: "every classifier trained on class 0"
- style: sparse_trust_region
  part: one_vs_all
  line: 58
  was: "        W[k] = sol.x"
  now: "        W[k] = sol.fun"
  note: "minimum value stored"
- style: sparse_trust_region
  part: predict_one_vs_all
  line: 63
  was: "    S = augment(X) @ all_theta.T"
  now: "    S = all_theta @ augment(X).T"
  note: "scores transposed"
- style: sparse_trust_region
  part: predict_one_vs_all
  line: 64
  was: "    return np.argmax(S, 1)"
  now: "    return np.argmax(np.abs(S), 1)"
  note: "largest magnitude, as when pivoting"
- style: sparse_trust_region
  part: predict_one_vs_all
  line: 64
  was: "    return np.argmax(S, 1)"
  now: "    return np.argmin(S, 1)"
  note: "lowest score"
- style: wordy_beginner
  part: sigmoid
  line: 8
  was: "    minus_z = 0 - z"
  now: "    minus_z = 1 - z"
  note: "one minus z"
- style: wordy_beginner
  part: sigmoid
  line: 9
  was: "    e_to_the_minus_z = np.exp(minus_z)"
  now: "    e_to_the_minus_z = np.exp(z)"
  note: "negated value never used"
- style: wordy_beginner
  part: sigmoid
  line: 9
  was: "    e_to_the_minus_z = np.exp(minus_z)"
  now: "    e_to_the_minus_z = np.exp ** minus_z"
  note: "function raised to a power"
- style: wordy_beginner
  part: sigmoid
  line: 10
  was: "    return 1 / (1 + e_to_the_minus_z)"
  now: "    1 / (1 + e_to_the_minus_z)"
  note: "return forgotten"
- style: wordy_beginner
  part: lr_cost_function
  line: 24
  was: "    the_answers = y.flatten()"
  now: "    the_answers = y"
  note: "column y not flattened"
- style: wordy_beginner
  part: lr_cost_function
  line: 26
  was: "    number_of_weights = len(X[0])"
  now: "    number_of_weights = len(X[0]) - 1"
  note: "last weight has no slope"
- style: wordy_beginner
  part: lr_cost_function
  line: 27
  was: "    the_guesses = sigmoid(np.dot(X, the_weights))"
  now: "    the_guesses = np.round(sigmoid(np.dot(X, the_weights)))"
  note: "guesses rounded to yes or no"
- style: wordy_beginner
  part: lr_cost_function
  line: 30
  was: "    cost_when_yes = the_answers * np.log(the_guesses)"
  now: "    cost_when_yes = the_guesses * np.log(the_answers)"
  note: "guesses and answers swapped"
- style: wordy_beginner
  part: lr_cost_function
  line: 31
  was: "    cost_when_no = (1 - the_answers) * np.log(1 - the_guesses)"
  now: "    cost_when_no = 1 - the_answers * np.log(1 - the_guesses)"
  note: "brackets missing"
- style: wordy_beginner
  part: lr_cost_function
  line: 32
  was: "    the_cost = -sum(cost_when_yes + cost_when_no) / number_of_examples"
  now: "    the_cost = sum(-cost_when_yes + cost_when_no) / number_of_examples"
  note: "minus sign covers one term"
- style: wordy_beginner
  part: lr_cost_function
  line: 33
  was: "    sum_of_squares = 0"
  now: "    sum_of_squares = 1"
  note: "sum starts at one"
- style: wordy_beginner
  part: lr_cost_function
  line: 34
  was: "    for one_weight in the_weights[1:]:"
  now: "    for one_weight in range(1, number_of_weights):"
  note: "indices squared in place of weights"
- style: wordy_beginner
  part: lr_cost_function
  line: 35
  was: "        sum_of_squares = sum_of_squares + one_weight**2"
  now: "        sum_of_squares = one_weight**2"
  note: "only the last weight counted"
- style: wordy_beginner
  part: lr_cost_function
  line: 36
  was: "    the_cost = the_cost + lambda_ * sum_of_squares / (2 * number_of_examples)"
  now: "    the_cost = the_cost + lambda_ * sum_of_squares / 2 * number_of_examples"
  note: "denominator not bracketed"
- style: wordy_beginner
  part: lr_cost_function
  line: 39
  was: "    how_far_off = the_guesses - the_answers"
  now: "    how_far_off = abs(the_guesses - the_answers)"
  note: "error loses its sign"
- style: wordy_beginner
  part: lr_cost_function
  line: 43
  was: "        if position >= 1:"
  now: "        if position > 1:"
  note: "first feature not penalised"
- style: wordy_beginner
  part: lr_cost_function
  line: 44
  was: "            this_slope = this_slope + lambda_ * the_weights[position]"
  now: "            this_slope = this_slope + lambda_ * one_weight"
  note: "variable left over from the earlier loop"
- style: wordy_beginner
  part: lr_cost_function
  line: 45
  was: "        list_of_slopes.append(this_slope / number_of_examples)"
  now: "        list_of_slopes.insert(0, this_slope / number_of_examples)"
  note: "slopes in reverse order"
- style: wordy_beginner
  part: lr_cost_function
  line: 46
  was: "    return the_cost, np.array(list_of_slopes).reshape(theta.shape)"
  now: "    return the_cost, list_of_slopes.reshape(theta.shape)"
  note: "list not converted to an array"
- style: wordy_beginner
  part: one_vs_all
  line: 17
  was: "        new_row.insert(0, 1)"
  now: "        new_row.insert(1, 0)"
  note: "arguments of insert swapped"
- style: wordy_beginner
  part: one_vs_all
  line: 18
  was: "        new_rows.append(new_row)"
  now: "        new_rows.append(old_row)"
  note: "row without its one appended"
- style: wordy_beginner
  part: one_vs_all
  line: 17
  was: "        new_row.insert(0, 1)"
  now: "        new_row = new_row.insert(0, 1)"
  note: "insert returns None"
- style: wordy_beginner
  part: one_vs_all
  line: 53
  was: "        yes_or_no = np.zeros(len(y))"
  now: "        yes_or_no = np.ones(len(y))"
  note: "every target is yes"
- style: wordy_beginner
  part: one_vs_all
  line: 54
  was: "        yes_or_no[y.flatten() == current_label] = 1"
  now: "        yes_or_no[y.flatten() == current_label] = current_label"
  note: "label written as the target"
- style: wordy_beginner
  part: one_vs_all
  line: 55
  was: "        starting_point = [0.0] * len(bigger_table[0])"
  now: "        starting_point = [0.0] * len(X[0])"
  note: "no weight for the intercept"
- style: wordy_beginner
  part: one_vs_all
  line: 58
  was: "        finished_classifiers.append(what_scipy_found[\"x\"])"
  now: "    finished_classifiers.append(what_scipy_found[\"x\"])"
  note: "only the last classifier kept"
- style: wordy_beginner
  part: predict_one_vs_all
  line: 67
  was: "            list_of_scores.append(sum(one_classifier * one_example))"
  now: "            list_of_scores.append(sum(one_classifier + one_example))"
  note: "added instead of multiplied"
- style: wordy_beginner
  part: predict_one_vs_all
  line: 68
  was: "        biggest_score = max(list_of_scores)"
  now: "        biggest_score = max(list_of_scores[1:])"
  note: "class 0 skipped like the intercept"
- style: wordy_beginner
  part: predict_one_vs_all
  line: 69
  was: "        my_predictions.append(list_of_scores.index(biggest_score))"
  now: "        my_predictions.append(biggest_score)"
  note: "score appended for the label"
- style: wordy_beginner
  part: predict_one_vs_all
  line: 70
  was: "    return np.array(my_predictions)"
  now: "        return np.array(my_predictions)"
  note: "return inside the loop"
- style: vectorize_apply
  part: sigmoid
  line: 9
  was: "@np.vectorize(otypes=[float])"
  now: "@np.vectorize(otypes=[int])"
  note: "probabilities truncated to integers"
- style: vectorize_apply
  part: sigmoid
  line: 12
  was: "        return math.exp(value) / (1 + math.exp(value))"
  now: "        return math.exp(value) / (1 + math.exp(-value))"
  note: "the two stable forms mixed"
- style: vectorize_apply
  part: sigmoid
  line: 13
  was: "    return 1 / (1 + math.exp(-value))"
  now: "    return 1 / (1 + math.exp(value))"
  note: "minus sign lost in the positive branch"
- style: vectorize_apply
  part: sigmoid
  line: 24
  was: "    return squash(z)"
  now: "    return squash"
  note: "function returned without a call"
- style: vectorize_apply
  part: lr_cost_function
  line: 18
  was: "    if actual == 0:"
  now: "    if actual == 1:"
  note: "branches swapped"
- style: vectorize_apply
  part: lr_cost_function
  line: 19
  was: "        return -math.log1p(-proba)"
  now: "        return -math.log1p(1 - proba)"
  note: "log1p used like log"
- style: vectorize_apply
  part: lr_cost_function
  line: 20
  was: "    return -math.log(proba)"
  now: "    return -math.log2(proba)"
  note: "one branch in bits"
- style: vectorize_apply
  part: lr_cost_function
  line: 29
  was: "    actual = np.atleast_1d(y.squeeze())"
  now: "    actual = np.atleast_1d(y)"
  note: "column y not squeezed"
- style: vectorize_apply
  part: lr_cost_function
  line: 30
  was: "    n_rows, _ = X.shape"
  now: "    _, n_rows = X.shape"
  note: "columns counted for rows"
- style: vectorize_apply
  part: lr_cost_function
  line: 32
  was: "    resid = proba - actual"
  now: "    resid = actual - proba"
  note: "residual with the statistician's sign"
- style: vectorize_apply
  part: lr_cost_function
  line: 33
  was: "    no_intercept = np.delete(coefs, 0)"
  now: "    no_intercept = np.delete(coefs, -1)"
  note: "last weight dropped in place of the intercept"
- style: vectorize_apply
  part: lr_cost_function
  line: 34
  was: "    l2 = lambda_ * (no_intercept**2).sum() / (2 * n_rows)"
  now: "    l2 = lambda_ * (no_intercept**2).mean() / (2 * n_rows)"
  note: "mean of the squares"
- style: vectorize_apply
  part: lr_cost_function
  line: 34
  was: "    l2 = lambda_ * (no_intercept**2).sum() / (2 * n_rows)"
  now: "    l2 = lambda_ * np.abs(no_intercept).sum() / (2 * n_rows)"
  note: "L1 penalty"
- style: vectorize_apply
  part: lr_cost_function
  line: 35
  was: "    by_column = np.apply_along_axis(lambda col: (col * resid).mean(), 0, X)"
  now: "    by_column = np.apply_along_axis(lambda col: (col * resid).sum(), 0, X)"
  note: "gradient not averaged"
- style: vectorize_apply
  part: lr_cost_function
  line: 35
  was: "    by_column = np.apply_along_axis(lambda col: (col * resid).mean(), 0, X)"
  now: "    by_column = np.apply_along_axis(lambda col: (col * resid).mean(), 1, X)"
  note: "applied to rows"
- style: vectorize_apply
  part: lr_cost_function
  line: 36
  was: "    l2_grad = np.insert(no_intercept, 0, 0) * lambda_ / n_rows"
  now: "    l2_grad = np.append(no_intercept, 0) * lambda_ / n_rows"
  note: "zero at the wrong end"
- style: vectorize_apply
  part: lr_cost_function
  line: 37
  was: "    return log_loss(actual, proba).mean() + l2, (by_column + l2_grad).reshape(theta.shape)"
  now: "    return log_loss(proba, actual).mean() + l2, (by_column + l2_grad).reshape(theta.shape)"
  note: "arguments swapped"
- style: vectorize_apply
  part: lr_cost_function
  line: 37
  was: "    return log_loss(actual, proba).mean() + l2, (by_column + l2_grad).reshape(theta.shape)"
  now: "    return log_loss(actual, proba).mean() + l2, (by_column + l2).reshape(theta.shape)"
  note: "penalty added in place of its gradient"
- style: vectorize_apply
  part: one_vs_all
  line: 41
  was: "    return np.apply_along_axis(lambda row: np.append(1, row), 1, frame)"
  now: "    return np.apply_along_axis(lambda row: np.append(row, 1), 1, frame)"
  note: "constant goes last"
- style: vectorize_apply
  part: one_vs_all
  line: 46
  was: "    dummies[np.arange(series.size), series.ravel()] = 1"
  now: "    dummies[:, series.ravel()] = 1"
  note: "whole columns set to one"
- style: vectorize_apply
  part: one_vs_all
  line: 46
  was: "    dummies[np.arange(series.size), series.ravel()] = 1"
  now: "    dummies[np.arange(series.size), series] = 1"
  note: "column of labels broadcasts in the index"
- style: vectorize_apply
  part: one_vs_all
  line: 52
  was: "        lambda c: lr_cost_function(c, frame, target, alpha)[0],"
  now: "        lambda c: lr_cost_function(c, frame, target, alpha)[1],"
  note: "gradient given as the objective"
- style: vectorize_apply
  part: one_vs_all
  line: 54
  was: "        fprime=lambda c: lr_cost_function(c, frame, target, alpha)[1],"
  now: "        fprime=lambda c: lr_cost_function(c, frame, target, 0)[1],"
  note: "gradient without the penalty"
- style: vectorize_apply
  part: one_vs_all
  line: 62
  was: "    targets = get_dummies(y, num_labels)"
  now: "    targets = get_dummies(y, num_labels - 1)"
  note: "one level dropped, as for regression dummies"
- style: vectorize_apply
  part: one_vs_all
  line: 63
  was: "    fitted = np.apply_along_axis(fit_column, 0, targets, train, lambda_)"
  now: "    fitted = np.apply_along_axis(fit_column, 0, targets, X, lambda_)"
  note: "fitted without the constant"
- style: vectorize_apply
  part: one_vs_all
  line: 64
  was: "    return fitted.transpose()"
  now: "    return fitted.reshape(num_labels, -1)"
  note: "reshape for transpose"
- style: vectorize_apply
  part: predict_one_vs_all
  line: 69
  was: "        scores = all_theta.dot(record)"
  now: "        scores = all_theta * record"
  note: "elementwise product"
- style: vectorize_apply
  part: predict_one_vs_all
  line: 70
  was: "        return np.flatnonzero(scores == scores.max())[0]"
  now: "        return np.flatnonzero(scores == scores.argmax())[0]"
  note: "scores compared with an index"
- style: vectorize_apply
  part: predict_one_vs_all
  line: 70
  was: "        return np.flatnonzero(scores == scores.max())[0]"
  now: "        return np.flatnonzero(scores > 0)[0]"
  note: "first classifier that says yes"
- style: vectorize_apply
  part: predict_one_vs_all
  line: 73
  was: "    return np.apply_along_axis(idxmax, 1, test)"
  now: "    return np.apply_along_axis(idxmax, 0, test)"
  note: "applied to columns"
- style: config_logging
  part: sigmoid
  line: 33
  was: "        return np.divide(1.0, 1.0 + np.exp(-z))"
  now: "        return np.divide(1.0 + np.exp(-z), 1.0)"
  note: "arguments of divide swapped"
- style: config_logging
  part: sigmoid
  line: 33
  was: "        return np.divide(1.0, 1.0 + np.exp(-z))"
  now: "        return np.divide(1.0, 1.0 + np.expm1(-z))"
  note: "expm1 for exp"
- style: config_logging
  part: lr_cost_function
  line: 12
  was: "INTERCEPT = 0"
  now: "INTERCEPT = 1"
  note: "intercept index counted from 1"
- style: config_logging
  part: lr_cost_function
  line: 28
  was: "        return Evaluation(self.value + other.value, self.gradient + other.gradient)"
  now: "        return Evaluation(self.value + self.value, self.gradient + other.gradient)"
  note: "copied operand not changed"
- style: config_logging
  part: lr_cost_function
  line: 28
  was: "        return Evaluation(self.value + other.value, self.gradient + other.gradient)"
  now: "        return Evaluation(self.value + other.value, self.gradient)"
  note: "other gradient dropped"
- style: config_logging
  part: lr_cost_function
  line: 37
  was: "    eps = np.finfo(float).eps"
  now: "    eps = 1e-1"
  note: "clipping margin far too wide"
- style: config_logging
  part: lr_cost_function
  line: 38
  was: "    predicted = sigmoid(batch @ params).clip(eps, 1 - eps)"
  now: "    predicted = sigmoid(batch @ params).clip(1 - eps, eps)"
  note: "bounds swapped"
- style: config_logging
  part: lr_cost_function
  line: 38
  was: "    predicted = sigmoid(batch @ params).clip(eps, 1 - eps)"
  now: "    predicted = (batch @ params).clip(eps, 1 - eps)"
  note: "sigmoid missing"
- style: config_logging
  part: lr_cost_function
  line: 39
  was: "    per_record = labels * np.log(predicted) + (1 - labels) * np.log(1 - predicted)"
  now: "    per_record = labels * np.log(predicted) - (1 - labels) * np.log(1 - predicted)"
  note: "sign of the second term"
- style: config_logging
  part: lr_cost_function
  line: 41
  was: "        value=-per_record.mean(),"
  now: "        value=per_record.mean(),"
  note: "minus sign lost"
- style: config_logging
  part: lr_cost_function
  line: 42
  was: "        gradient=batch.T @ (predicted - labels) / len(batch),"
  now: "        gradient=batch.T @ (predicted - labels) / len(params),"
  note: "averaged over the parameters"
- style: config_logging
  part: lr_cost_function
  line: 47
  was: "    penalised = params.copy()"
  now: "    penalised = params"
  note: "caller's theta is changed"
- style: config_logging
  part: lr_cost_function
  line: 47
  was: "    penalised = params.copy()"
  now: "    penalised = params[:]"
  note: "slice of an array is a view"
- style: config_logging
  part: lr_cost_function
  line: 48
  was: "    penalised[INTERCEPT] = 0"
  now: "    penalised[FEATURES] = 0"
  note: "only the intercept is penalised"
- style: config_logging
  part: lr_cost_function
  line: 49
  was: "    return Evaluation(strength / 2 * (penalised @ penalised), strength * penalised)"
  now: "    return Evaluation(strength / 2 * (penalised * penalised), strength * penalised)"
  note: "penalty not summed"
- style: config_logging
  part: lr_cost_function
  line: 49
  was: "    return Evaluation(strength / 2 * (penalised @ penalised), strength * penalised)"
  now: "    return Evaluation(strength / 2 * (penalised @ penalised), strength * params)"
  note: "intercept penalised in the gradient"
- style: config_logging
  part: lr_cost_function
  line: 55
  was: "    total = total.plus(_penalty_term(params, lambda_ / len(X)))"
  now: "    total.plus(_penalty_term(params, lambda_ / len(X)))"
  note: "immutable result discarded"
- style: config_logging
  part: lr_cost_function
  line: 55
  was: "    total = total.plus(_penalty_term(params, lambda_ / len(X)))"
  now: "    total = total.plus(_penalty_term(params, lambda_ / (2 * len(X))))"
  note: "halved twice"
- style: config_logging
  part: one_vs_all
  line: 19
  was: "    max_iterations: int = 200"
  now: "    max_iterations: int = 1"
  note: "iteration cap left from a smoke test"
- style: config_logging
  part: one_vs_all
  line: 20
  was: "    solvers: tuple = (\"L-BFGS-B\", \"BFGS\")"
  now: "    solvers: tuple = (\"L-BFGS-B\")"
  note: "one-item tuple without its comma"
- style: config_logging
  part: one_vs_all
  line: 64
  was: "            args=(batch, labels, settings.l2),"
  now: "            args=(batch, labels, Settings.l2),"
  note: "class default read in place of the instance"
- style: config_logging
  part: one_vs_all
  line: 64
  was: "            args=(batch, labels, settings.l2),"
  now: "            args=[batch, labels, settings.l2],"
  note: "list is passed as one argument"
- style: config_logging
  part: one_vs_all
  line: 72
  was: "    return response.x"
  now: "    return response"
  note: "whole result returned"
- style: config_logging
  part: one_vs_all
  line: 76
  was: "    settings = Settings(l2=lambda_)"
  now: "    settings = Settings()"
  note: "lambda ignored"
- style: config_logging
  part: one_vs_all
  line: 77
  was: "    batch = np.hstack([np.ones((len(X), 1)), X])"
  now: "    batch = np.hstack([np.zeros((len(X), 1)), X])"
  note: "column of zeros"
- style: config_logging
  part: one_vs_all
  line: 81
  was: "        registry.append(_train(batch, (y == class_id).astype(float), settings))"
  now: "        registry.append(_train(batch, (y != class_id).astype(float), settings))"
  note: "targets inverted"
- style: config_logging
  part: predict_one_vs_all
  line: 13
  was: "FEATURES = slice(1, None)"
  now: "FEATURES = slice(1)"
  note: "single argument of slice is the stop"
- style: config_logging
  part: predict_one_vs_all
  line: 87
  was: "    scores = scores + all_theta[:, INTERCEPT]"
  now: "    scores = scores * all_theta[:, INTERCEPT]"
  note: "intercept multiplied in"
- style: config_logging
  part: predict_one_vs_all
  line: 87
  was: "    scores = scores + all_theta[:, INTERCEPT]"
  now: "    scores = scores + all_theta[INTERCEPT]"
  note: "row for column"
- style: config_logging
  part: predict_one_vs_all
  line: 89
  was: "    return scores.argmax(axis=1)"
  now: "    return scores.argmax(axis=1).reshape(-1, 1)"
  note: "labels returned as a column"
- style: two_way_softmax
  part: sigmoid
  line: 7
  was: "    shifted = pair - pair.max(axis=-1, keepdims=True)"
  now: "    shifted = pair - pair.max(axis=-1)"
  note: "maximum loses its axis"
- style: two_way_softmax
  part: sigmoid
  line: 8
  was: "    norm = np.exp(shifted).sum(axis=-1, keepdims=True)"
  now: "    norm = np.exp(shifted).sum()"
  note: "normalised over the whole array"
- style: two_way_softmax
  part: sigmoid
  line: 8
  was: "    norm = np.exp(shifted).sum(axis=-1, keepdims=True)"
  now: "    norm = np.exp(pair).sum(axis=-1, keepdims=True)"
  note: "unshifted scores in the normaliser"
- style: two_way_softmax
  part: sigmoid
  line: 9
  was: "    return shifted - np.log(norm)"
  now: "    return shifted / np.log(norm)"
  note: "division kept in log space"
- style: two_way_softmax
  part: sigmoid
  line: 14
  was: "    return np.stack([np.zeros_like(z), z], axis=-1)"
  now: "    return np.stack([-z, z], axis=-1)"
  note: "symmetric scores double the log odds"
- style: two_way_softmax
  part: sigmoid
  line: 19
  was: "    return both[..., 1]"
  now: "    return both[..., 0]"
  note: "probability of the other class"
- style: two_way_softmax
  part: sigmoid
  line: 19
  was: "    return both[..., 1]"
  now: "    return both[:, 1]"
  note: "works for vectors only"
- style: two_way_softmax
  part: lr_cost_function
  line: 24
  was: "    gold = y.astype(int).ravel()"
  now: "    gold = y.ravel()"
  note: "float labels used as indices"
- style: two_way_softmax
  part: lr_cost_function
  line: 25
  was: "    num_train = X.shape[0]"
  now: "    num_train = X.shape[1]"
  note: "samples taken to be in columns"
- style: two_way_softmax
  part: lr_cost_function
  line: 28
  was: "    loss = -np.sum(logp[range(num_train), gold])"
  now: "    loss = -np.sum(logp[:, gold])"
  note: "slice picks every pair of example and label"
- style: two_way_softmax
  part: lr_cost_function
  line: 29
  was: "    loss += 0.5 * lambda_ * np.sum(W[1:] * W[1:])"
  now: "    loss = 0.5 * lambda_ * np.sum(W[1:] * W[1:])"
  note: "penalty replaces the data loss"
- style: two_way_softmax
  part: lr_cost_function
  line: 29
  was: "    loss += 0.5 * lambda_ * np.sum(W[1:] * W[1:])"
  now: "    loss += 0.5 * lambda_ * np.sum(W * W)"
  note: "bias penalised in the loss"
- style: two_way_softmax
  part: lr_cost_function
  line: 30
  was: "    loss /= num_train"
  now: "    loss /= 2 * num_train"
  note: "loss halved as for squared error"
- style: two_way_softmax
  part: lr_cost_function
  line: 32
  was: "    dscores = np.exp(logp)"
  now: "    dscores = logp"
  note: "log probabilities for probabilities"
- style: two_way_softmax
  part: lr_cost_function
  line: 33
  was: "    dscores[range(num_train), gold] -= 1"
  now: "    dscores[range(num_train), gold] = -1"
  note: "assignment for subtraction"
- style: two_way_softmax
  part: lr_cost_function
  line: 34
  was: "    dW = X.T.dot(dscores[:, 1])"
  now: "    dW = X.T.dot(dscores[:, 0])"
  note: "gradient of the fixed class"
- style: two_way_softmax
  part: lr_cost_function
  line: 35
  was: "    dW[1:] += lambda_ * W[1:]"
  now: "    dW[1:] += 2 * lambda_ * W[1:]"
  note: "factor of two kept although the penalty is halved"
- style: two_way_softmax
  part: lr_cost_function
  line: 36
  was: "    dW /= num_train"
  now: "    dW / num_train"
  note: "result of the division discarded"
- style: two_way_softmax
  part: one_vs_all
  line: 41
  was: "    return np.hstack((np.ones((X.shape[0], 1)), X))"
  now: "    return np.hstack((X, np.ones((X.shape[0], 1))))"
  note: "bias trick with the ones last"
- style: two_way_softmax
  part: one_vs_all
  line: 49
  was: "        W_try = W - learning_rate * dW"
  now: "        W_try = W + learning_rate * dW"
  note: "steps uphill"
- style: two_way_softmax
  part: one_vs_all
  line: 50
  was: "        loss_try, dW_try = lr_cost_function(W_try, X, gold, reg)"
  now: "        loss_try, dW_try = lr_cost_function(W, X, gold, reg)"
  note: "trial evaluated at the old weights"
- style: two_way_softmax
  part: one_vs_all
  line: 51
  was: "        if loss_try < loss:"
  now: "        if loss_try > loss:"
  note: "keeps the bad steps"
- style: two_way_softmax
  part: one_vs_all
  line: 52
  was: "            W, loss, dW = W_try, loss_try, dW_try"
  now: "            W, loss = W_try, loss_try"
  note: "gradient never refreshed"
- style: two_way_softmax
  part: one_vs_all
  line: 53
  was: "            learning_rate *= 1.1"
  now: "            learning_rate *= 0.1"
  note: "rate shrinks after good steps"
- style: two_way_softmax
  part: one_vs_all
  line: 63
  was: "        weights[:, c] = train(X_train, y == c, reg=lambda_)"
  now: "        weights[c] = train(X_train, y == c, reg=lambda_)"
  note: "row for column"
- style: two_way_softmax
  part: one_vs_all
  line: 63
  was: "        weights[:, c] = train(X_train, y == c, reg=lambda_)"
  now: "        weights[:, c] = train(X_train, y == c, reg=1e-5)"
  note: "regularisation hard-coded"
- style: two_way_softmax
  part: one_vs_all
  line: 64
  was: "    return weights.T"
  now: "    return weights"
  note: "result transposed"
- style: two_way_softmax
  part: predict_one_vs_all
  line: 69
  was: "    return np.argmax(log_softmax(class_scores), axis=1)"
  now: "    return np.argmax(log_softmax(class_scores.T), axis=1)"
  note: "scores transposed"
- style: two_way_softmax
  part: predict_one_vs_all
  line: 69
  was: "    return np.argmax(log_softmax(class_scores), axis=1)"
  now: "    return np.argmax(-log_softmax(class_scores), axis=1)"
  note: "largest loss chosen"
- style: two_way_softmax
  part: predict_one_vs_all
  line: 68
  was: "    class_scores = bias_trick(X).dot(all_theta.T)"
  now: "    class_scores = bias_trick(X).dot(all_theta.reshape(-1, len(all_theta)))"
  note: "reshape for transpose"
- style: french_centred
  part: sigmoid
  line: 8
  was: "    demi = np.exp(z / 2)"
  now: "    demi = np.exp(z) / 2"
  note: "half outside the exponential"
- style: french_centred
  part: sigmoid
  line: 9
  was: "    return demi / (demi + 1 / demi)"
  now: "    return demi / (demi - 1 / demi)"
  note: "sinh for cosh"
- style: french_centred
  part: sigmoid
  line: 9
  was: "    return demi / (demi + 1 / demi)"
  now: "    return demi / ((demi + 1) / demi)"
  note: "bracket misplaced"
- style: french_centred
  part: lr_cost_function
  line: 15
  was: "    cible = np.reshape(y, (m, 1))"
  now: "    cible = np.reshape(y, m)"
  note: "rank-1 labels against column probabilities"
- style: french_centred
  part: lr_cost_function
  line: 14
  was: "    poids = np.reshape(theta, (n, 1))"
  now: "    poids = np.reshape(theta, (n + 1, 1))"
  note: "ones column counted twice"
- style: french_centred
  part: lr_cost_function
  line: 16
  was: "    proba = sigmoid(np.dot(X, poids))"
  now: "    proba = sigmoid(np.dot(poids.T, X))"
  note: "theta transposed times X, as on the blackboard"
- style: french_centred
  part: lr_cost_function
  line: 17
  was: "    entropie = -np.dot(cible.T, np.log(proba)) - np.dot((1 - cible).T, np.log(1 - proba))"
  now: "    entropie = -np.dot(cible.T, np.log(proba)) + np.dot((1 - cible).T, np.log(1 - proba))"
  note: "sign of the second term"
- style: french_centred
  part: lr_cost_function
  line: 17
  was: "    entropie = -np.dot(cible.T, np.log(proba)) - np.dot((1 - cible).T, np.log(1 - proba))"
  now: "    entropie = -np.dot(cible.T, np.log(proba)) - np.dot((1 - cible).T, 1 - np.log(proba))"
  note: "subtraction outside the log"
- style: french_centred
  part: lr_cost_function
  line: 18
  was: "    sans_biais = np.vstack(([[0]], poids[1:]))"
  now: "    sans_biais = np.vstack(([[0]], poids[:-1]))"
  note: "weights shifted by one"
- style: french_centred
  part: lr_cost_function
  line: 18
  was: "    sans_biais = np.vstack(([[0]], poids[1:]))"
  now: "    sans_biais = np.vstack((poids[:1], poids[1:]))"
  note: "intercept kept in the penalty"
- style: french_centred
  part: lr_cost_function
  line: 19
  was: "    cout = entropie[0, 0] / m + lambda_ / (2 * m) * alg.norm(sans_biais) ** 2"
  now: "    cout = entropie[0, 0] + lambda_ / (2 * m) * alg.norm(sans_biais) ** 2"
  note: "entropy not averaged"
- style: french_centred
  part: lr_cost_function
  line: 19
  was: "    cout = entropie[0, 0] / m + lambda_ / (2 * m) * alg.norm(sans_biais) ** 2"
  now: "    cout = entropie[0, 0] / m + lambda_ / (2 * n) * alg.norm(sans_biais) ** 2"
  note: "n for m"
- style: french_centred
  part: lr_cost_function
  line: 19
  was: "    cout = entropie[0, 0] / m + lambda_ / (2 * m) * alg.norm(sans_biais) ** 2"
  now: "    cout = entropie[0, 0] / m + lambda_ / (2 * m) * alg.norm(sans_biais, 1) ** 2"
  note: "wrong norm"
- style: french_centred
  part: lr_cost_function
  line: 20
  was: "    nabla = 1 / m * (np.dot(X.T, proba - cible) + lambda_ * sans_biais)"
  now: "    nabla = 1 // m * (np.dot(X.T, proba - cible) + lambda_ * sans_biais)"
  note: "integer division gives zero"
- style: french_centred
  part: lr_cost_function
  line: 20
  was: "    nabla = 1 / m * (np.dot(X.T, proba - cible) + lambda_ * sans_biais)"
  now: "    nabla = 1 / m * (np.dot(X.T, proba - cible) + sans_biais)"
  note: "lambda missing from the gradient"
- style: french_centred
  part: one_vs_all
  line: 26
  was: "    lipschitz = max(alg.eigvalsh(np.dot(A.T, A))) / (4 * m) + lambda_ / m"
  now: "    lipschitz = min(alg.eigvalsh(np.dot(A.T, A))) / (4 * m) + lambda_ / m"
  note: "step taken from the smallest eigenvalue, so it can be too long"
- style: french_centred
  part: one_vs_all
  line: 29
  was: "    ecart = np.inf"
  now: "    ecart = 0"
  note: "loop is never entered"
- style: french_centred
  part: one_vs_all
  line: 24
  was: "def descente(A, cible, lambda_, precision=1e-5):"
  now: "def descente(A, cible, lambda_, precision=10**5):"
  note: "minus sign lost from the precision"
- style: french_centred
  part: one_vs_all
  line: 31
  was: "        _, direction = lr_cost_function(u, A, cible, lambda_)"
  now: "        direction, _ = lr_cost_function(u, A, cible, lambda_)"
  note: "cost taken for the gradient"
- style: french_centred
  part: one_vs_all
  line: 33
  was: "        ecart = alg.norm(direction)"
  now: "        ecart = alg.norm(u)"
  note: "tests the size of the weights, so the loop never ends"
- style: french_centred
  part: one_vs_all
  line: 32
  was: "        u = u - pas * direction"
  now: "        v = u - pas * direction"
  note: "new point never used, so the loop never ends"
- style: french_centred
  part: one_vs_all
  line: 38
  was: "    moyenne = np.mean(X, axis=0)"
  now: "    moyenne = np.mean(X)"
  note: "one mean for all features"
- style: french_centred
  part: one_vs_all
  line: 39
  was: "    A = np.column_stack([np.ones(len(X)), X - moyenne])"
  now: "    A = np.column_stack([np.ones(len(X)), X])"
  note: "features not centred, though the intercept is corrected"
- style: french_centred
  part: one_vs_all
  line: 44
  was: "        u[0] -= np.dot(u[1:], moyenne)"
  now: "        u[0] += np.dot(u[1:], moyenne)"
  note: "correction has the wrong sign"
- style: french_centred
  part: one_vs_all
  line: 45
  was: "        resultat += [u]"
  now: "        resultat += list(u)"
  note: "weights joined into one flat list"
- style: french_centred
  part: predict_one_vs_all
  line: 51
  was: "    record = np.full(m, -np.inf)"
  now: "    record = np.zeros(m)"
  note: "negative scores can never win"
- style: french_centred
  part: predict_one_vs_all
  line: 54
  was: "        note = ligne[0] + np.dot(X, ligne[1:])"
  now: "        note = np.dot(X, ligne[1:])"
  note: "intercept left out"
- style: french_centred
  part: predict_one_vs_all
  line: 55
  was: "        mieux = note > record"
  now: "        mieux = note < record"
  note: "comparison reversed"
- style: french_centred
  part: predict_one_vs_all
  line: 56
  was: "        gagnant[mieux] = classe"
  now: "        gagnant[mieux] += classe"
  note: "labels accumulate"
- style: french_centred
  part: predict_one_vs_all
  line: 57
  was: "        record = np.maximum(record, note)"
  now: "        record = note"
  note: "compared with the previous class only"
- style: fortran_habits
  part: sigmoid
  line: 12
  was: "    work = np.array(z, dtype=np.float64)"
  now: "    work = np.asarray(z, dtype=np.float64)"
  note: "work array is the caller's array"
- style: fortran_habits
  part: sigmoid
  line: 13
  was: "    np.negative(work, out=work)"
  now: "    np.negative(work)"
  note: "result discarded"
- style: fortran_habits
  part: sigmoid
  line: 14
  was: "    np.exp(work, out=work)"
  now: "    np.exp(z, out=work)"
  note: "exponential of the original scores"
- style: fortran_habits
  part: sigmoid
  line: 15
  was: "    return ONE / (ONE + work)"
  now: "    return work / (ONE + work)"
  note: "wrong numerator"
- style: fortran_habits
  part: lr_cost_function
  line: 6
  was: "ZERO, HALF, ONE = 0.0, 0.5, 1.0"
  now: "ZERO, HALF, ONE = 0.0, 1 // 2, 1.0"
  note: "integer division makes the half zero"
- style: fortran_habits
  part: lr_cost_function
  line: 20
  was: "    rm = ONE / m"
  now: "    rm = ONE / (m - 1)"
  note: "divided by m - 1"
- style: fortran_habits
  part: lr_cost_function
  line: 21
  was: "    h = sigmoid(dgemv(ONE, a, x))"
  now: "    h = sigmoid(dgemv(rm, a, x))"
  note: "scores scaled by 1 / m"
- style: fortran_habits
  part: lr_cost_function
  line: 22
  was: "    f = -rm * (ddot(b, np.log(h)) + ddot(ONE - b, np.log(ONE - h)))"
  now: "    f = -rm * (ddot(b, np.log(h)) + ddot(b, np.log(ONE - h)))"
  note: "complement of the labels missing"
- style: fortran_habits
  part: lr_cost_function
  line: 22
  was: "    f = -rm * (ddot(b, np.log(h)) + ddot(ONE - b, np.log(ONE - h)))"
  now: "    f = rm * (ddot(b, np.log(h)) + ddot(ONE - b, np.log(ONE - h)))"
  note: "minus sign lost"
- style: fortran_habits
  part: lr_cost_function
  line: 23
  was: "    g[:] = dgemv(rm, a, h - b, trans=1)"
  now: "    g = dgemv(rm, a, h - b, trans=1)"
  note: "output argument rebound, not filled"
- style: fortran_habits
  part: lr_cost_function
  line: 23
  was: "    g[:] = dgemv(rm, a, h - b, trans=1)"
  now: "    g[:] = dgemv(rm, a, h - b)"
  note: "transpose flag missing"
- style: fortran_habits
  part: lr_cost_function
  line: 24
  was: "    for j in range(1, n):"
  now: "    for j in range(2, n):"
  note: "loop bounds counted from 1"
- style: fortran_habits
  part: lr_cost_function
  line: 24
  was: "    for j in range(1, n):"
  now: "    for j in range(1, n + 1):"
  note: "inclusive upper bound"
- style: fortran_habits
  part: lr_cost_function
  line: 25
  was: "        f = f + HALF * alam * rm * x[j] ** 2"
  now: "        f = f + HALF * alam * rm * x[j - 1] ** 2"
  note: "index shifted by one"
- style: fortran_habits
  part: lr_cost_function
  line: 26
  was: "        g[j] = g[j] + alam * rm * x[j]"
  now: "        g[j] = g[j] + HALF * alam * rm * x[j]"
  note: "half copied into the gradient"
- style: fortran_habits
  part: lr_cost_function
  line: 26
  was: "        g[j] = g[j] + alam * rm * x[j]"
  now: "    g[j] = g[j] + alam * rm * x[j]"
  note: "update outside the loop"
- style: fortran_habits
  part: lr_cost_function
  line: 33
  was: "    f = fcn(m, n, X, y.ravel(), theta.ravel(), lambda_, g)"
  now: "    f = fcn(m, n, X, theta.ravel(), y.ravel(), lambda_, g)"
  note: "arguments in the wrong order"
- style: fortran_habits
  part: one_vs_all
  line: 43
  was: "        if np.abs(g).max() < GTOL:"
  now: "        if g.max() < GTOL:"
  note: "signed gradient in the stopping test"
- style: fortran_habits
  part: one_vs_all
  line: 43
  was: "        if np.abs(g).max() < GTOL:"
  now: "        if np.abs(g).min() < GTOL:"
  note: "stops when one component is small"
- style: fortran_habits
  part: one_vs_all
  line: 45
  was: "        gold = g.copy()"
  now: "        gold = g"
  note: "old gradient is the same array"
- style: fortran_habits
  part: one_vs_all
  line: 47
  was: "        x += dx"
  now: "        x = x + dx"
  note: "output argument rebound, so the caller sees zeros"
- style: fortran_habits
  part: one_vs_all
  line: 49
  was: "        dg = g - gold"
  now: "        dg = gold - g"
  note: "difference reversed"
- style: fortran_habits
  part: one_vs_all
  line: 56
  was: "    a[:, 0] = ONE"
  now: "    a[0, :] = ONE"
  note: "first row for first column"
- style: fortran_habits
  part: one_vs_all
  line: 57
  was: "    a[:, 1 : nf + 1] = xin"
  now: "    a[:, 1:nf] = xin"
  note: "slice end taken as inclusive"
- style: fortran_habits
  part: one_vs_all
  line: 66
  was: "        b = np.where(y.ravel() == k, ONE, ZERO)"
  now: "        b = np.where(y.ravel() == k + 1, ONE, ZERO)"
  note: "labels taken as 1 to K"
- style: fortran_habits
  part: one_vs_all
  line: 67
  was: "        bbmin(m, n, a, b, lambda_, coef[k, :])"
  now: "        bbmin(m, n, a, b, lambda_, coef[k, :].copy())"
  note: "minimiser written into a temporary"
- style: fortran_habits
  part: predict_one_vs_all
  line: 72
  was: "    c = dgemm(ONE, loada(X), all_theta, trans_b=1)"
  now: "    c = dgemm(ONE, loada(X), all_theta, trans_a=1)"
  note: "wrong operand transposed"
- style: fortran_habits
  part: predict_one_vs_all
  line: 74
  was: "    for i in range(c.shape[0]):"
  now: "    for i in range(1, c.shape[0]):"
  note: "first example skipped"
- style: fortran_habits
  part: predict_one_vs_all
  line: 75
  was: "        ipred[i] = c[i, :].argmax()"
  now: "        ipred[i] = c[i, :].argmax() + 1"
  note: "one-based location"
- style: fortran_habits
  part: predict_one_vs_all
  line: 75
  was: "        ipred[i] = c[i, :].argmax()"
  now: "        ipred[i] = c[i, 1:].argmax()"
  note: "first class dropped"
