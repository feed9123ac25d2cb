# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is for tuning the fault localiser.
- style: terse
  part: hypothesis
  line: 7
  was: "    return X.dot(theta)"
  now: "    return X * theta"
  note: "star as a matrix product"
- style: terse
  part: hypothesis
  line: 7
  was: "    return X.dot(theta)"
  now: "    return theta.T.dot(X)"
  note: "the formula for one example"
- style: terse
  part: feature_normalize
  line: 15
  was: "    return (X - X.mean(0)) / X.std(0), X.mean(0), X.std(0)"
  now: "    return (X - X.mean(0)) / X.std(0), X.std(0), X.mean(0)"
  note: "results swapped"
- style: terse
  part: gradient_descent
  line: 19
  was: "    t, J = theta.flatten(), []"
  now: "    t, J = theta.ravel(), []"
  note: "a view, so the caller's theta is changed"
- style: terse
  part: gradient_descent
  line: 20
  was: "    for _ in range(num_iters):"
  now: "    for _ in range(1, num_iters):"
  note: "one step short"
- style: terse
  part: gradient_descent
  line: 21
  was: "        t -= alpha / len(y) * X.T.dot(X.dot(t) - y.ravel())"
  now: "        t += alpha / len(y) * X.T.dot(X.dot(t) - y.ravel())"
  note: "steps uphill"
- style: terse
  part: normal_equation
  line: 27
  was: "    return np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)"
  now: "    return (X.T.dot(X) ** -1).dot(X.T).dot(y)"
  note: "elementwise inverse"
- style: terse
  part: normal_equation
  line: 27
  was: "    return np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)"
  now: "    return np.linalg.inv(X.dot(X.T)).dot(X.T).dot(y)"
  note: "product in the wrong order"
- style: loops
  part: hypothesis
  line: 13
  was: "            h[i] += X[i, j] * theta[j]"
  now: "            h[i] = X[i, j] * theta[j]"
  note: "sum overwritten"
- style: loops
  part: compute_cost
  line: 20
  was: "    return 1 / (2 * m) * np.sum(diff * diff)"
  now: "    return 1 / 2 * m * np.sum(diff * diff)"
  note: "2m not bracketed"
- style: loops
  part: feature_normalize
  line: 33
  was: "        sigma[j] = math.sqrt(spread / m)"
  now: "        sigma[j] = math.sqrt(spread / (m - 1))"
  note: "sample deviation"
- style: loops
  part: feature_normalize
  line: 34
  was: "        X_norm[:, j] = (X[:, j] - mu[j]) / sigma[j]"
  now: "    X_norm[:, j] = (X[:, j] - mu[j]) / sigma[j]"
  note: "only the last column is filled"
- style: loops
  part: gradient_descent
  line: 48
  was: "                total += (np.dot(X[i], current) - targets[i]) * X[i, j]"
  now: "                total += (np.dot(X[i], current) - targets[i])"
  note: "feature factor missing"
- style: loops
  part: gradient_descent
  line: 49
  was: "            temp[j] = current[j] - alpha * total / m"
  now: "            temp[j] = current[j] - alpha * total / n"
  note: "divided by the wrong size"
- style: loops
  part: normal_equation
  line: 59
  was: "        for c in range(n):"
  now: "        for c in range(r + 1):"
  note: "only one triangle is filled"
- style: temporaries
  part: hypothesis
  line: 8
  was: "    predictions = np.matmul(X, theta)"
  now: "    predictions = np.matmul(theta, X)"
  note: "arguments swapped"
- style: temporaries
  part: compute_cost
  line: 13
  was: "    num_examples = X.shape[0]"
  now: "    num_examples = X.shape[1]"
  note: "m read from the wrong axis"
- style: temporaries
  part: compute_cost
  line: 17
  was: "    residuals = predictions - y_col"
  now: "    residuals = predictions - y"
  note: "the unreshaped y is used"
- style: temporaries
  part: feature_normalize
  line: 25
  was: "    means = np.mean(X, axis=0)"
  now: "    means = np.mean(X)"
  note: "mean of the whole matrix"
- style: temporaries
  part: feature_normalize
  line: 29
  was: "    scaled = centered / deviations"
  now: "    scaled = centered / variances"
  note: "divided by the variance"
- style: temporaries
  part: gradient_descent
  line: 41
  was: "        residuals = predictions - y_col"
  now: "        residuals = y_col - predictions"
  note: "error has the wrong sign"
- style: temporaries
  part: gradient_descent
  line: 42
  was: "        gradient = np.matmul(X.T, residuals) / num_examples"
  now: "        gradient = np.matmul(X.T, residuals)"
  note: "gradient not averaged"
- style: helpers
  part: gradient_descent
  line: 15
  was: "    weighted = X * _residual(X, y, w)[:, None]"
  now: "    weighted = X * _residual(X, y, w)"
  note: "errors not made a column"
- style: helpers
  part: gradient_descent
  line: 16
  was: "    return weighted.mean(axis=0)"
  now: "    return weighted.mean()"
  note: "gradient averaged to one number"
- style: helpers
  part: hypothesis
  line: 21
  was: "    return intercept + X[:, 1:] @ slopes"
  now: "    return X[:, 1:] @ slopes"
  note: "intercept missing"
- style: helpers
  part: feature_normalize
  line: 31
  was: "    centre, scale = Z.mean(axis=0), np.sqrt(Z.var(axis=0))"
  now: "    centre, scale = Z.mean(axis=0), Z.var(axis=0)"
  note: "variance for deviation"
- style: helpers
  part: feature_normalize
  line: 34
  was: "    return Z, centre, scale"
  now: "    return X, centre, scale"
  note: "the input is returned"
- style: helpers
  part: gradient_descent
  line: 40
  was: "    while len(costs) < steps:"
  now: "    while len(costs) <= steps:"
  note: "one step too many"
- style: helpers
  part: gradient_descent
  line: 43
  was: "    return w.reshape(w0.shape), np.asarray(costs)"
  now: "    return w, np.asarray(costs)"
  note: "shape of theta not restored"
- style: helpers
  part: normal_equation
  line: 48
  was: "    return np.linalg.solve(R, Q.T @ y)"
  now: "    return np.linalg.solve(R, X.T @ y)"
  note: "the wrong matrix"
- style: closures
  part: hypothesis
  line: 8
  was: "    return np.array([row @ theta for row in X])"
  now: "    return np.array([row[1:] @ theta[1:] for row in X])"
  note: "intercept left out"
- style: closures
  part: hypothesis
  line: 8
  was: "    return np.array([row @ theta for row in X])"
  now: "    return np.array([row * theta for row in X])"
  note: "products never summed"
- style: closures
  part: compute_cost
  line: 14
  was: "    mse = np.linalg.norm(residual) ** 2 / residual.size"
  now: "    mse = np.linalg.norm(residual) ** 2 / X.size"
  note: "divided by the number of entries"
- style: closures
  part: feature_normalize
  line: 26
  was: "    variance = column_mean(gaps**2)"
  now: "    variance = column_mean(X**2)"
  note: "squares not centred"
- style: closures
  part: feature_normalize
  line: 27
  was: "    sigma = variance**0.5"
  now: "    sigma = variance*0.5"
  note: "halved, not rooted"
- style: closures
  part: feature_normalize
  line: 28
  was: "    return gaps / sigma, mu, sigma"
  now: "    return gaps / variance, mu, sigma"
  note: "divided by the variance"
- style: closures
  part: gradient_descent
  line: 36
  was: "        misses = X @ w - targets"
  now: "        misses = X @ theta.flatten() - targets"
  note: "gradient always taken at the start"
- style: closures
  part: gradient_descent
  line: 37
  was: "        return np.mean(X.T * misses, axis=1)"
  now: "        return np.mean(X.T * misses)"
  note: "gradient averaged to one number"
- style: closures
  part: gradient_descent
  line: 40
  was: "        return w - alpha * gradient(w)"
  now: "        return w + alpha * gradient(w)"
  note: "walks uphill"
- style: closures
  part: gradient_descent
  line: 42
  was: "    path = [theta.flatten()]"
  now: "    path = [np.zeros(theta.size)]"
  note: "the given start is ignored"
- style: closures
  part: gradient_descent
  line: 44
  was: "        path.append(step(path[-1]))"
  now: "        path.append(step(path[0]))"
  note: "every step leaves from the start"
- style: closures
  part: normal_equation
  line: 52
  was: "    right_side = Q.T @ y"
  now: "    right_side = X.T @ y"
  note: "two forms of the equation mixed"
- style: octave_port
  part: hypothesis
  line: 6
  was: "    h = np.dot(theta.T, X.T)  # theta' * x, for every x"
  now: "    h = np.dot(theta.T, X)  # theta' * x, for every x"
  note: "transpose missing"
- style: octave_port
  part: hypothesis
  line: 6
  was: "    h = np.dot(theta.T, X.T)  # theta' * x, for every x"
  now: "    h = theta.T * X.T  # theta' * x, for every x"
  note: "star as a matrix product"
- style: octave_port
  part: compute_cost
  line: 15
  was: "    sqrErrors = np.power(predictions - y.reshape(m, 1), 2)"
  now: "    sqrErrors = np.power(predictions - y, 2)"
  note: "a column minus rank-1 targets"
- style: octave_port
  part: compute_cost
  line: 16
  was: "    J = 1 / (2 * m) * sqrErrors.sum()"
  now: "    J = 1 / 2 * m * sqrErrors.sum()"
  note: "2m not bracketed"
- style: octave_port
  part: feature_normalize
  line: 27
  was: "        mu[i] = np.mean(X[:, i])"
  now: "        mu[i] = np.mean(X[i, :])"
  note: "mean of a row"
- style: octave_port
  part: feature_normalize
  line: 28
  was: "        sigma[i] = np.std(X[:, i])"
  now: "        sigma[i] = np.std(X[:, i], ddof=1)"
  note: "sample deviation"
- style: octave_port
  part: feature_normalize
  line: 29
  was: "        X_norm[:, i] = (X[:, i] - mu[i]) / sigma[i]"
  now: "        X_norm[:, i] = X[:, i] - mu[i] / sigma[i]"
  note: "numerator not bracketed"
- style: octave_port
  part: gradient_descent
  line: 39
  was: "    for it in range(num_iters):"
  now: "    for it in range(1, num_iters):"
  note: "one step short"
- style: octave_port
  part: gradient_descent
  line: 47
  was: "        J_history[it] = compute_cost(X, y, theta)"
  now: "        J_history[it - 1] = compute_cost(X, y, theta)"
  note: "costs shifted by one"
- style: octave_port
  part: normal_equation
  line: 54
  was: "    inverse = np.linalg.pinv(X.T.dot(X))"
  now: "    inverse = X.T.dot(X) ** -1.0"
  note: "entrywise inverse"
- style: octave_port
  part: normal_equation
  line: 54
  was: "    inverse = np.linalg.pinv(X.T.dot(X))"
  now: "    inverse = np.linalg.pinv(X.dot(X.T))"
  note: "product in the wrong order"
- style: octave_port
  part: normal_equation
  line: 55
  was: "    theta = inverse.dot(X.T).dot(y)"
  now: "    theta = inverse.dot(X).dot(y)"
  note: "transpose missing"
- style: terse
  part: compute_cost
  line: 11
  was: "    return ((X.dot(theta.ravel()) - y.ravel()) ** 2).mean() / 2"
  now: "    return ((X.dot(theta.ravel()) - y) ** 2).mean() / 2"
  note: "y not flattened"
- style: terse
  part: compute_cost
  line: 11
  was: "    return ((X.dot(theta.ravel()) - y.ravel()) ** 2).mean() / 2"
  now: "    return ((X.dot(theta.ravel()) - y.ravel()) ** 2).mean()"
  note: "half missing"
- style: terse
  part: feature_normalize
  line: 15
  was: "    return (X - X.mean(0)) / X.std(0), X.mean(0), X.std(0)"
  now: "    return X - X.mean(0) / X.std(0), X.mean(0), X.std(0)"
  note: "numerator not bracketed"
- style: terse
  part: gradient_descent
  line: 21
  was: "        t -= alpha / len(y) * X.T.dot(X.dot(t) - y.ravel())"
  now: "        t -= alpha / len(y) * X.T.dot(X.dot(theta.ravel()) - y.ravel())"
  note: "gradient always taken at the start"
- style: loops
  part: hypothesis
  line: 12
  was: "        for j in range(n):"
  now: "        for j in range(1, n):"
  note: "intercept skipped"
- style: loops
  part: feature_normalize
  line: 25
  was: "    X_norm = np.zeros((m, n))"
  now: "    X_norm = np.zeros_like(X)"
  note: "results written into an integer array"
- style: loops
  part: gradient_descent
  line: 44
  was: "        temp = current.copy()"
  now: "        temp = current"
  note: "the update is not simultaneous"
- style: loops
  part: gradient_descent
  line: 51
  was: "        history[it] = compute_cost(X, y, current)"
  now: "        history[i] = compute_cost(X, y, current)"
  note: "the wrong index"
- style: loops
  part: normal_equation
  line: 61
  was: "    rhs = np.array([np.dot(X[:, r], y) for r in range(n)])"
  now: "    rhs = np.array([np.dot(X[r, :], y) for r in range(n)])"
  note: "a row for a column"
- style: temporaries
  part: compute_cost
  line: 19
  was: "    total = np.sum(squared)"
  now: "    total = np.sum(residuals)"
  note: "the unsquared errors are summed"
- style: temporaries
  part: gradient_descent
  line: 44
  was: "        theta_col = theta_col - step"
  now: "        theta_col = theta_col - gradient"
  note: "learning rate ignored"
- style: temporaries
  part: gradient_descent
  line: 46
  was: "        cost_list.append(cost)"
  now: "    cost_list.append(cost)"
  note: "only the last cost is kept"
- style: temporaries
  part: normal_equation
  line: 57
  was: "    theta = np.matmul(gram_inverse, projected)"
  now: "    theta = np.matmul(gram, projected)"
  note: "the inverse is not used"
- style: temporaries
  part: normal_equation
  line: 57
  was: "    theta = np.matmul(gram_inverse, projected)"
  now: "    theta = np.multiply(gram_inverse, projected)"
  note: "elementwise product"
- style: helpers
  part: compute_cost
  line: 11
  was: "    return _flat(hypothesis(X, w)) - _flat(y)"
  now: "    return _flat(hypothesis(X, w)) + _flat(y)"
  note: "plus for minus"
- style: helpers
  part: hypothesis
  line: 21
  was: "    return intercept + X[:, 1:] @ slopes"
  now: "    return intercept + X[:, :-1] @ slopes"
  note: "the wrong column dropped"
- style: helpers
  part: compute_cost
  line: 26
  was: "    return 0.5 * np.linalg.norm(r) ** 2 / r.size"
  now: "    return 0.5 * np.linalg.norm(r) / r.size"
  note: "norm not squared"
- style: helpers
  part: gradient_descent
  line: 42
  was: "        costs.append(compute_cost(X, y, w))"
  now: "        costs.append(compute_cost(X, y, w0))"
  note: "cost of the starting weights"
- style: multiline
  part: hypothesis
  line: 8
  was: "        \"ij,j...->i...\","
  now: "        \"ij,j...->j...\","
  note: "summed over the examples"
- style: multiline
  part: compute_cost
  line: 16
  was: "        np.ravel(hypothesis(features, weights)) - np.ravel(targets),"
  now: "        hypothesis(features, weights) - np.ravel(targets),"
  note: "predictions not flattened"
- style: multiline
  part: compute_cost
  line: 20
  was: "        np.sum(squaredErrors) / (2.0 * np.size(targets)),"
  now: "        np.mean(squaredErrors) / (2.0 * np.size(targets)),"
  note: "divided by m twice"
- style: multiline
  part: compute_cost
  line: 20
  was: "        np.sum(squaredErrors) / (2.0 * np.size(targets)),"
  now: "        np.sum(squaredErrors) / (2.0 * np.size(features)),"
  note: "every entry of X counted"
- style: multiline
  part: feature_normalize
  line: 27
  was: "        \"std\": np.std(features, axis=0, ddof=0),"
  now: "        \"std\": np.std(features, axis=1, ddof=0),"
  note: "deviation of the rows"
- style: multiline
  part: feature_normalize
  line: 32
  was: "        stats[\"std\"],"
  now: "        stats[\"mean\"],"
  note: "the wrong key"
- style: multiline
  part: gradient_descent
  line: 42
  was: "            hypothesis(features, path[-1]) - np.ravel(targets),"
  now: "            hypothesis(features, path[0]) - np.ravel(targets),"
  note: "gradient always taken at the start"
- style: multiline
  part: gradient_descent
  line: 44
  was: "        path.append(path[-1] - learningRate * slope / np.size(targets))"
  now: "        path.append(path[-1] - learningRate * slope / (2 * np.size(targets)))"
  note: "the half kept in the gradient"
- style: multiline
  part: gradient_descent
  line: 47
  was: "        np.array([compute_cost(features, targets, w) for w in path[1:]]),"
  now: "        np.array([compute_cost(features, targets, w) for w in path[:-1]]),"
  note: "costs before each step"
- style: multiline
  part: gradient_descent
  line: 47
  was: "        np.array([compute_cost(features, targets, w) for w in path[1:]]),"
  now: "        np.array([compute_cost(features, w, targets) for w in path[1:]]),"
  note: "arguments swapped"
- style: multiline
  part: normal_equation
  line: 54
  was: "            np.linalg.pinv(features.T @ features),"
  now: "            np.linalg.pinv(features.T) @ features,"
  note: "bracket closed too early"
- style: multiline
  part: normal_equation
  line: 55
  was: "            features.T,"
  now: "            features,"
  note: "transpose missing"
- style: closures
  part: compute_cost
  line: 14
  was: "    mse = np.linalg.norm(residual) ** 2 / residual.size"
  now: "    mse = np.linalg.norm(residual) / residual.size"
  note: "norm not squared"
- style: closures
  part: feature_normalize
  line: 22
  was: "        return sum(values) / len(values)"
  now: "        return np.sum(values) / len(values)"
  note: "sum of the whole matrix"
- style: closures
  part: feature_normalize
  line: 25
  was: "    gaps = X - mu"
  now: "    gaps = mu - X"
  note: "difference reversed"
- style: closures
  part: gradient_descent
  line: 45
  was: "    history = [compute_cost(X, y, w) for w in path[1:]]"
  now: "    history = [compute_cost(X, y, w) for w in path[:-1]]"
  note: "costs taken before each step"
- style: closures
  part: gradient_descent
  line: 46
  was: "    return path[-1].reshape(theta.shape), np.array(history)"
  now: "    return path[-1], np.array(history)"
  note: "shape not restored"
- style: closures
  part: normal_equation
  line: 51
  was: "    Q, R = np.linalg.qr(X)"
  now: "    R, Q = np.linalg.qr(X)"
  note: "factors swapped"
- style: octave_port
  part: hypothesis
  line: 7
  was: "    return h.T"
  now: "    return h"
  note: "a row where a column is due"
- style: octave_port
  part: compute_cost
  line: 16
  was: "    J = 1 / (2 * m) * sqrErrors.sum()"
  now: "    j = 1 / (2 * m) * sqrErrors.sum()"
  note: "stored under another name, so the placeholder stays"
- style: octave_port
  part: feature_normalize
  line: 22
  was: "    X_norm = X.astype(float)"
  now: "    X_norm = X.copy()"
  note: "values written into an integer array"
- style: octave_port
  part: feature_normalize
  line: 26
  was: "    for i in range(X.shape[1]):"
  now: "    for i in range(1, X.shape[1]):"
  note: "first feature skipped"
- style: octave_port
  part: gradient_descent
  line: 43
  was: "            temp[j] = theta[j] - alpha / m * np.sum(error * X[:, j])"
  now: "            temp[j] = theta[j] - alpha * np.sum(error * X[:, j])"
  note: "gradient not averaged"
- style: octave_port
  part: gradient_descent
  line: 43
  was: "            temp[j] = theta[j] - alpha / m * np.sum(error * X[:, j])"
  now: "            temp[j] = theta[j] - alpha / m * np.sum(error)"
  note: "feature missing from the gradient"
- style: shape_guards
  part: hypothesis
  line: 7
  was: "        return np.sum(X * theta, axis=1)"
  now: "        return np.sum(X * theta, axis=0)"
  note: "sums over the examples"
- style: shape_guards
  part: hypothesis
  line: 8
  was: "    return np.sum(X * theta.T, axis=1, keepdims=True)"
  now: "    return np.sum(X * theta, axis=1, keepdims=True)"
  note: "column not transposed"
- style: shape_guards
  part: hypothesis
  line: 8
  was: "    return np.sum(X * theta.T, axis=1, keepdims=True)"
  now: "    return np.sum(X * theta.T, axis=1)"
  note: "column comes back flat"
- style: shape_guards
  part: compute_cost
  line: 14
  was: "        h = h[:, 0]"
  now: "        h = h[0, :]"
  note: "first row for first column"
- style: shape_guards
  part: compute_cost
  line: 15
  was: "    if y.ndim == 2:"
  now: "    if theta.ndim == 2:"
  note: "tests the wrong array"
- style: shape_guards
  part: compute_cost
  line: 18
  was: "    return np.dot(err, err) / (2 * len(err))"
  now: "    return np.dot(err, err) / 2 * len(err)"
  note: "divisor without brackets"
- style: shape_guards
  part: compute_cost
  line: 18
  was: "    return np.dot(err, err) / (2 * len(err))"
  now: "    return np.sum(err) ** 2 / (2 * len(err))"
  note: "squares the sum"
- style: shape_guards
  part: feature_normalize
  line: 22
  was: "    m = len(X)"
  now: "    m = X.size"
  note: "counts every entry"
- style: shape_guards
  part: feature_normalize
  line: 24
  was: "    X = X - mu"
  now: "    X -= mu"
  note: "changes the input"
- style: shape_guards
  part: feature_normalize
  line: 25
  was: "    sigma = np.sqrt((X**2).sum(axis=0) / m)"
  now: "    sigma = np.sqrt((X**2).sum(axis=0) / (m - 1))"
  note: "sample deviation"
- style: shape_guards
  part: feature_normalize
  line: 27
  was: "    return X, mu, sigma"
  now: "    return X, sigma, mu"
  note: "results out of order"
- style: shape_guards
  part: gradient_descent
  line: 31
  was: "    was_column = theta.ndim == 2"
  now: "    was_column = len(theta) == 2"
  note: "length for number of axes"
- style: shape_guards
  part: gradient_descent
  line: 38
  was: "        err = hypothesis(X, theta) - y"
  now: "        err = y - hypothesis(X, theta)"
  note: "error reversed"
- style: shape_guards
  part: gradient_descent
  line: 39
  was: "        grad = err @ X / len(X)"
  now: "        grad = err @ X"
  note: "gradient not averaged"
- style: shape_guards
  part: gradient_descent
  line: 41
  was: "        J_history = np.append(J_history, compute_cost(X, y, theta))"
  now: "        np.append(J_history, compute_cost(X, y, theta))"
  note: "append treated as in place"
- style: shape_guards
  part: gradient_descent
  line: 43
  was: "        theta = theta[:, np.newaxis]"
  now: "        theta = theta[np.newaxis, :]"
  note: "comes back as a row"
- style: shape_guards
  part: normal_equation
  line: 48
  was: "    left = X.T @ X"
  now: "    left = X @ X.T"
  note: "product in the wrong order"
- style: shape_guards
  part: normal_equation
  line: 51
  was: "    return np.linalg.solve(left, right)"
  now: "    return right / left"
  note: "divides by a matrix"
- style: model_class
  part: hypothesis
  line: 20
  was: "    return X @ theta"
  now: "    return X @ theta + theta[0]"
  note: "intercept counted twice"
- style: model_class
  part: compute_cost
  line: 11
  was: "        return hypothesis(X, self.coef) - y.ravel()"
  now: "        return hypothesis(X, self.coef) - y"
  note: "targets not flattened"
- style: model_class
  part: compute_cost
  line: 25
  was: "    return float(np.mean(e**2) / 2)"
  now: "    return float(np.mean(np.abs(e)) / 2)"
  note: "absolute error"
- style: model_class
  part: compute_cost
  line: 25
  was: "    return float(np.mean(e**2) / 2)"
  now: "    return float(np.sum(e**2) / 2)"
  note: "sum for mean"
- style: model_class
  part: feature_normalize
  line: 30
  was: "    for feature in X.T:"
  now: "    for feature in X:"
  note: "loops over the rows"
- style: model_class
  part: feature_normalize
  line: 32
  was: "        sigmas.append(feature.std())"
  now: "        sigmas.append(feature.var())"
  note: "variance for deviation"
- style: model_class
  part: feature_normalize
  line: 33
  was: "        columns.append((feature - mus[-1]) / sigmas[-1])"
  now: "        columns.append(feature - mus[-1] / sigmas[-1])"
  note: "brackets missing"
- style: model_class
  part: feature_normalize
  line: 31
  was: "        mus.append(feature.mean())"
  now: "        mus.append(X.mean())"
  note: "mean of the whole table"
- style: model_class
  part: feature_normalize
  line: 34
  was: "    return np.column_stack(columns), np.array(mus), np.array(sigmas)"
  now: "    return np.vstack(columns), np.array(mus), np.array(sigmas)"
  note: "columns stacked as rows"
- style: model_class
  part: gradient_descent
  line: 8
  was: "        self.coef = np.array(theta, dtype=float).ravel()"
  now: "        self.coef = np.asarray(theta, dtype=float).ravel()"
  note: "no copy of the start"
- style: model_class
  part: gradient_descent
  line: 15
  was: "        slopes = np.mean(e[:, None] * X, axis=0)"
  now: "        slopes = np.mean(e[:, None], axis=0)"
  note: "feature left out of the slope"
- style: model_class
  part: gradient_descent
  line: 16
  was: "        self.coef -= rate * slopes"
  now: "        self.coef += rate * slopes"
  note: "walks uphill"
- style: model_class
  part: gradient_descent
  line: 40
  was: "    for epoch in range(1, num_iters + 1):"
  now: "    for epoch in range(1, num_iters):"
  note: "one step short"
- style: model_class
  part: gradient_descent
  line: 42
  was: "        losses[epoch - 1] = compute_cost(X, y, model.coef)"
  now: "        losses[epoch - 1] = compute_cost(X, y, theta)"
  note: "cost of the starting weights"
- style: model_class
  part: gradient_descent
  line: 42
  was: "        losses[epoch - 1] = compute_cost(X, y, model.coef)"
  now: "        losses[epoch] = compute_cost(X, y, model.coef)"
  note: "index off by one"
- style: model_class
  part: gradient_descent
  line: 43
  was: "    return model.coef.reshape(theta.shape), losses"
  now: "        return model.coef.reshape(theta.shape), losses"
  note: "returns after one step"
- style: model_class
  part: normal_equation
  line: 47
  was: "    Xt = X.transpose()"
  now: "    Xt = X.transpose"
  note: "method not called"
- style: model_class
  part: normal_equation
  line: 48
  was: "    solver = np.linalg.inv(Xt @ X) @ Xt"
  now: "    solver = (Xt @ X) ** -1.0 @ Xt"
  note: "reciprocal for inverse"
- style: helpers
  part: normal_equation
  line: 48
  was: "    return np.linalg.solve(R, Q.T @ y)"
  now: "    np.linalg.solve(R, Q.T @ y)"
  note: "return missing"
- style: multiline
  part: compute_cost
  line: 20
  was: "        np.sum(squaredErrors) / (2.0 * np.size(targets)),"
  now: "        np.sum(squaredErrors) / (2.0 * np.size(weights)),"
  note: "divides by the number of weights"
- style: octave_port
  part: feature_normalize
  line: 26
  was: "    for i in range(X.shape[1]):"
  now: "    for i in range(2):"
  note: "two features hard-coded"
- style: octave_port
  part: gradient_descent
  line: 47
  was: "        J_history[it] = compute_cost(X, y, theta)"
  now: "    J_history[it] = compute_cost(X, y, theta)"
  note: "only the last cost is saved"
- style: terse
  part: normal_equation
  line: 27
  was: "    return np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)"
  now: "    return np.linalg.inv(X.T.dot(X).dot(X.T)).dot(y)"
  note: "bracket closed too late"
- style: closures
  part: compute_cost
  line: 14
  was: "    mse = np.linalg.norm(residual) ** 2 / residual.size"
  now: "    mse = np.linalg.norm(residual) * 2 / residual.size"
  note: "doubled instead of squared"
- style: closures
  part: feature_normalize
  line: 22
  was: "        return sum(values) / len(values)"
  now: "        return sum(values) / values.size"
  note: "divided by the number of entries"
- style: closures
  part: gradient_descent
  line: 37
  was: "        return np.mean(X.T * misses, axis=1)"
  now: "        return np.sum(X.T * misses, axis=1)"
  note: "gradient summed instead of averaged"
- style: closures
  part: gradient_descent
  line: 45
  was: "    history = [compute_cost(X, y, w) for w in path[1:]]"
  now: "    history = [compute_cost(X, y, theta) for w in path[1:]]"
  note: "cost of the starting weights recorded"
- style: closures
  part: normal_equation
  line: 52
  was: "    right_side = Q.T @ y"
  now: "    right_side = R.T @ y"
  note: "wrong factor on the right side"
- style: gram_matrix
  part: gradient_descent
  line: 6
  was: "    XtX = np.dot(X.T, X)"
  now: "    XtX = np.dot(X, X.T)"
  note: "transpose on the wrong factor"
- style: gram_matrix
  part: gradient_descent
  line: 7
  was: "    Xty = np.dot(X.T, y)"
  now: "    Xty = np.dot(X, y)"
  note: "transpose left out"
- style: gram_matrix
  part: hypothesis
  line: 12
  was: "    total = np.inner(X, theta.ravel())"
  now: "    total = np.multiply(X, theta.ravel())"
  note: "elementwise product for matrix product"
- style: gram_matrix
  part: hypothesis
  line: 14
  was: "        total = total.reshape(-1, 1)"
  now: "        total = total.reshape(1, -1)"
  note: "row instead of column"
- style: gram_matrix
  part: compute_cost
  line: 21
  was: "    resid = y.ravel() - fitted"
  now: "    resid = y - fitted"
  note: "targets not flattened"
- style: gram_matrix
  part: compute_cost
  line: 22
  was: "    rss = resid @ resid"
  now: "    rss = resid * resid"
  note: "squares never summed"
- style: gram_matrix
  part: compute_cost
  line: 23
  was: "    return rss / n_rows / 2"
  now: "    return rss / n_rows * 2"
  note: "doubled instead of halved"
- style: gram_matrix
  part: feature_normalize
  line: 27
  was: "    data = np.array(X, dtype=float)"
  now: "    data = np.asarray(X, dtype=float)"
  note: "no copy before working in place"
- style: gram_matrix
  part: feature_normalize
  line: 28
  was: "    mu = data.mean(axis=0)"
  now: "    mu = data.mean()"
  note: "mean of all entries"
- style: gram_matrix
  part: feature_normalize
  line: 30
  was: "    mean_square = (data**2).mean(axis=0)"
  now: "    mean_square = data.mean(axis=0)**2"
  note: "mean squared instead of squares averaged"
- style: gram_matrix
  part: feature_normalize
  line: 31
  was: "    sigma = np.sqrt(mean_square - mu**2)"
  now: "    sigma = np.sqrt(mean_square - mu)"
  note: "mean not squared"
- style: gram_matrix
  part: feature_normalize
  line: 33
  was: "    data /= sigma"
  now: "    data /= sigma**2"
  note: "divided by the variance"
- style: gram_matrix
  part: feature_normalize
  line: 34
  was: "    return data, mu, sigma"
  now: "    return data, sigma, mu"
  note: "results in the wrong order"
- style: gram_matrix
  part: gradient_descent
  line: 39
  was: "    rate = alpha / X.shape[0]"
  now: "    rate = alpha"
  note: "step not divided by the number of examples"
- style: gram_matrix
  part: gradient_descent
  line: 40
  was: "    trail = np.zeros((num_iters + 1, theta.size))"
  now: "    trail = np.zeros((num_iters, theta.size))"
  note: "no room for the last step"
- style: gram_matrix
  part: gradient_descent
  line: 44
  was: "        downhill = Xty - XtX @ trail[t]"
  now: "        downhill = Xty - XtX @ trail[0]"
  note: "slope always taken at the start"
- style: gram_matrix
  part: gradient_descent
  line: 45
  was: "        trail[t + 1] = trail[t] + rate * downhill"
  now: "        trail[t + 1] = trail[t] - rate * downhill"
  note: "minus sign applied twice"
- style: gram_matrix
  part: gradient_descent
  line: 46
  was: "        costs[t] = compute_cost(X, y, trail[t + 1])"
  now: "        costs[t] = compute_cost(X, y, trail[t])"
  note: "cost recorded before the step"
- style: gram_matrix
  part: gradient_descent
  line: 47
  was: "    return trail[-1].reshape(theta.shape), costs"
  now: "    return trail[t].reshape(theta.shape), costs"
  note: "weights from one step too early"
- style: gram_matrix
  part: normal_equation
  line: 54
  was: "    return np.linalg.solve(L.T, halfway)"
  now: "    return np.linalg.solve(L, halfway)"
  note: "transpose left out"
- style: helpers
  part: compute_cost
  line: 11
  was: "    return _flat(hypothesis(X, w)) - _flat(y)"
  now: "    return _flat(hypothesis(X, w)) - y"
  note: "targets not flattened"
- style: helpers
  part: hypothesis
  line: 20
  was: "    intercept, slopes = w[0], w[1:]"
  now: "    intercept, slopes = w[0], w[:-1]"
  note: "last weight dropped instead of first"
- style: helpers
  part: compute_cost
  line: 26
  was: "    return 0.5 * np.linalg.norm(r) ** 2 / r.size"
  now: "    return 0.5 * np.linalg.norm(r) ** 2 / w.size"
  note: "divided by the number of weights"
- style: helpers
  part: feature_normalize
  line: 31
  was: "    centre, scale = Z.mean(axis=0), np.sqrt(Z.var(axis=0))"
  now: "    centre, scale = Z.mean(axis=0), np.sqrt(Z.std(axis=0))"
  note: "root taken of the deviation"
- style: helpers
  part: normal_equation
  line: 48
  was: "    return np.linalg.solve(R, Q.T @ y)"
  now: "    return np.linalg.solve(Q, R.T @ y)"
  note: "factors swapped"
- style: loops
  part: compute_cost
  line: 20
  was: "    return 1 / (2 * m) * np.sum(diff * diff)"
  now: "    return 1 / (2 * m) * np.sum(diff + diff)"
  note: "plus for times"
- style: loops
  part: feature_normalize
  line: 30
  was: "        spread = 0"
  now: "        spread = 1"
  note: "sum starts at one"
- style: loops
  part: gradient_descent
  line: 48
  was: "                total += (np.dot(X[i], current) - targets[i]) * X[i, j]"
  now: "                total += (np.dot(X[i], current) - targets[i]) * X[i, 0]"
  note: "wrong column in the gradient"
- style: loops
  part: gradient_descent
  line: 50
  was: "        current = temp"
  now: "            current = temp"
  note: "weights replaced inside the feature loop"
- style: loops
  part: normal_equation
  line: 59
  was: "        for c in range(n):"
  now: "        for c in range(r, n):"
  note: "only the upper triangle is filled"
- style: model_class
  part: compute_cost
  line: 11
  was: "        return hypothesis(X, self.coef) - y.ravel()"
  now: "        return hypothesis(X, coef) - y.ravel()"
  note: "self left out"
- style: model_class
  part: gradient_descent
  line: 16
  was: "        self.coef -= rate * slopes"
  now: "        self.coef = rate * slopes"
  note: "weights replaced by the step"
- style: model_class
  part: compute_cost
  line: 25
  was: "    return float(np.mean(e**2) / 2)"
  now: "    return float(np.mean(e)**2 / 2)"
  note: "mean squared instead of squares averaged"
- style: model_class
  part: feature_normalize
  line: 33
  was: "        columns.append((feature - mus[-1]) / sigmas[-1])"
  now: "        columns.append((feature - mus[0]) / sigmas[-1])"
  note: "first column's mean used for all"
- style: model_class
  part: normal_equation
  line: 48
  was: "    solver = np.linalg.inv(Xt @ X) @ Xt"
  now: "    solver = np.linalg.inv(Xt) @ X @ Xt"
  note: "bracket closed too early"
- style: multiline
  part: feature_normalize
  line: 27
  was: "        \"std\": np.std(features, axis=0, ddof=0),"
  now: "        \"std\": np.var(features, axis=0, ddof=0),"
  note: "variance for deviation"
- style: multiline
  part: gradient_descent
  line: 44
  was: "        path.append(path[-1] - learningRate * slope / np.size(targets))"
  now: "        path.append(path[-1] - learningRate * slope / numSteps)"
  note: "divided by the number of steps"
- style: multiline
  part: normal_equation
  line: 54
  was: "            np.linalg.pinv(features.T @ features),"
  now: "            np.linalg.pinv(features.T * features),"
  note: "elementwise product"
- style: octave_port
  part: compute_cost
  line: 15
  was: "    sqrErrors = np.power(predictions - y.reshape(m, 1), 2)"
  now: "    sqrErrors = np.power(predictions - y.reshape(m, 1), 1)"
  note: "errors not squared"
- style: octave_port
  part: feature_normalize
  line: 28
  was: "        sigma[i] = np.std(X[:, i])"
  now: "        sigma[i] = np.std(X[i])"
  note: "row taken instead of column"
- style: octave_port
  part: gradient_descent
  line: 42
  was: "            error = hypothesis(X, theta).flatten() - y.flatten()"
  now: "            error = hypothesis(X, theta).flatten() + y.flatten()"
  note: "plus for minus"
- style: octave_port
  part: gradient_descent
  line: 43
  was: "            temp[j] = theta[j] - alpha / m * np.sum(error * X[:, j])"
  now: "            temp[j] = theta[j] - alpha / m * np.sum(error * X[j, :])"
  note: "row taken instead of column"
- style: shape_guards
  part: hypothesis
  line: 8
  was: "    return np.sum(X * theta.T, axis=1, keepdims=True)"
  now: "    return np.sum(X * theta.T, axis=0, keepdims=True)"
  note: "summed over examples"
- style: shape_guards
  part: compute_cost
  line: 16
  was: "        y = y[:, 0]"
  now: "        y = y[0]"
  note: "first row taken instead of first column"
- style: shape_guards
  part: compute_cost
  line: 18
  was: "    return np.dot(err, err) / (2 * len(err))"
  now: "    return np.dot(err, h) / (2 * len(err))"
  note: "wrong variable in the square"
- style: shape_guards
  part: gradient_descent
  line: 31
  was: "    was_column = theta.ndim == 2"
  now: "    was_column = theta.ndim == 1"
  note: "shape test reversed"
- style: shape_guards
  part: normal_equation
  line: 51
  was: "    return np.linalg.solve(left, right)"
  now: "    return np.linalg.solve(right, left)"
  note: "arguments swapped"
- style: temporaries
  part: feature_normalize
  line: 28
  was: "    deviations = np.sqrt(variances)"
  now: "    deviations = np.sqrt(means)"
  note: "root of the wrong variable"
- style: temporaries
  part: feature_normalize
  line: 29
  was: "    scaled = centered / deviations"
  now: "    scaled = X / deviations"
  note: "uncentred values scaled"
- style: temporaries
  part: gradient_descent
  line: 40
  was: "        predictions = hypothesis(X, theta_col)"
  now: "        predictions = hypothesis(X, theta.reshape(-1, 1))"
  note: "predictions from the starting weights"
- style: temporaries
  part: gradient_descent
  line: 48
  was: "    J_history = np.array(cost_list)"
  now: "    J_history = np.array(cost)"
  note: "only the last cost is returned"
- style: terse
  part: compute_cost
  line: 11
  was: "    return ((X.dot(theta.ravel()) - y.ravel()) ** 2).mean() / 2"
  now: "    return ((X.dot(theta.ravel()) - y.ravel()) ** 2).sum() / 2"
  note: "summed instead of averaged"
- style: terse
  part: gradient_descent
  line: 21
  was: "        t -= alpha / len(y) * X.T.dot(X.dot(t) - y.ravel())"
  now: "        t -= alpha / len(t) * X.T.dot(X.dot(t) - y.ravel())"
  note: "divided by the number of weights"
- style: terse
  part: gradient_descent
  line: 22
  was: "        J += [compute_cost(X, y, t)]"
  now: "        J = [compute_cost(X, y, t)]"
  note: "history overwritten"
- style: terse
  part: gradient_descent
  line: 23
  was: "    return t.reshape(theta.shape), np.array(J)"
  now: "    return theta.reshape(theta.shape), np.array(J)"
  note: "starting weights returned"
- style: index_notation
  part: hypothesis
  line: 7
  was: "    return np.einsum(\"ij,j...->i...\", X, theta)"
  now: "    return np.einsum(\"ji,j...->i...\", X, theta)"
  note: "indices swapped"
- style: index_notation
  part: compute_cost
  line: 11
  was: "    return hypothesis(X, theta).ravel() - y.ravel()"
  now: "    return hypothesis(X, theta).ravel() + y.ravel()"
  note: "plus for minus"
- style: index_notation
  part: compute_cost
  line: 16
  was: "    return float(np.einsum(\"i,i->\", r, r)) / (2 * r.size)"
  now: "    return float(np.einsum(\"i,i->\", r, r)) / 2 * r.size"
  note: "divisor not bracketed"
- style: index_notation
  part: compute_cost
  line: 16
  was: "    return float(np.einsum(\"i,i->\", r, r)) / (2 * r.size)"
  now: "    return float(np.einsum(\"i,j->\", r, r)) / (2 * r.size)"
  note: "every pair summed"
- style: index_notation
  part: feature_normalize
  line: 20
  was: "    m = X.shape[0]"
  now: "    m = X.shape[1]"
  note: "columns counted"
- style: index_notation
  part: feature_normalize
  line: 21
  was: "    mu = np.einsum(\"ij->j\", X) / m"
  now: "    mu = np.einsum(\"ij->i\", X) / m"
  note: "wrong index kept"
- style: index_notation
  part: feature_normalize
  line: 21
  was: "    mu = np.einsum(\"ij->j\", X) / m"
  now: "    mu = np.einsum(\"ij->j\", X) // m"
  note: "floor division"
- style: index_notation
  part: feature_normalize
  line: 22
  was: "    gaps = X - mu"
  now: "    gaps = mu - X"
  note: "difference reversed"
- style: index_notation
  part: feature_normalize
  line: 23
  was: "    sigma = np.sqrt(np.einsum(\"ij,ij->j\", gaps, gaps) / m)"
  now: "    sigma = np.sqrt(np.einsum(\"ij,ij->j\", gaps, gaps) / (m - 1))"
  note: "sample deviation"
- style: index_notation
  part: feature_normalize
  line: 23
  was: "    sigma = np.sqrt(np.einsum(\"ij,ij->j\", gaps, gaps) / m)"
  now: "    sigma = np.sqrt(np.einsum(\"ij,ij->j\", gaps, gaps)) / m"
  note: "divided outside the root"
- style: index_notation
  part: feature_normalize
  line: 24
  was: "    return gaps / sigma, mu, sigma"
  now: "    return X / sigma, mu, sigma"
  note: "not centred"
- style: index_notation
  part: gradient_descent
  line: 29
  was: "    J_history = np.empty(num_iters)"
  now: "    J_history = np.empty((num_iters, 1))"
  note: "history is a column"
- style: index_notation
  part: gradient_descent
  line: 30
  was: "    for step in range(num_iters):"
  now: "    for step in range(1, num_iters):"
  note: "one step short"
- style: index_notation
  part: gradient_descent
  line: 31
  was: "        gradient = np.einsum(\"i,ij->j\", residuals(X, y, w), X) / len(X)"
  now: "        gradient = np.einsum(\"i,ij->j\", residuals(X, y, theta), X) / len(X)"
  note: "gradient at the start"
- style: index_notation
  part: gradient_descent
  line: 31
  was: "        gradient = np.einsum(\"i,ij->j\", residuals(X, y, w), X) / len(X)"
  now: "        gradient = np.einsum(\"i,ij->j\", residuals(X, y, w), X)"
  note: "not averaged"
- style: index_notation
  part: gradient_descent
  line: 32
  was: "        w = w - alpha * gradient"
  now: "        w -= alpha * gradient"
  note: "caller's array changed"
- style: index_notation
  part: gradient_descent
  line: 33
  was: "        J_history[step] = compute_cost(X, y, w)"
  now: "    J_history[step] = compute_cost(X, y, w)"
  note: "cost recorded after the loop"
- style: index_notation
  part: gradient_descent
  line: 34
  was: "    return w.reshape(theta.shape), J_history"
  now: "    return w, J_history"
  note: "shape not restored"
- style: index_notation
  part: normal_equation
  line: 38
  was: "    left = np.einsum(\"ij,ik->jk\", X, X)"
  now: "    left = np.einsum(\"ij,kj->ik\", X, X)"
  note: "wrong index summed"
- style: index_notation
  part: normal_equation
  line: 40
  was: "    return np.linalg.solve(left, right)"
  now: "    return np.linalg.solve(right, left)"
  note: "arguments swapped"
- style: step_generator
  part: hypothesis
  line: 7
  was: "    return np.matmul(X, theta)"
  now: "    return np.multiply(X, theta)"
  note: "elementwise product"
- style: step_generator
  part: compute_cost
  line: 11
  was: "    guess = hypothesis(X, theta)"
  now: "    guess = hypothesis(theta, X)"
  note: "arguments swapped"
- style: step_generator
  part: compute_cost
  line: 13
  was: "    return distance**2 / len(y) / 2"
  now: "    return distance / len(y) / 2"
  note: "square missing"
- style: step_generator
  part: compute_cost
  line: 13
  was: "    return distance**2 / len(y) / 2"
  now: "    return distance**2 / len(y) * 2"
  note: "doubled instead of halved"
- style: step_generator
  part: feature_normalize
  line: 17
  was: "    stats = [(column.mean(), column.std()) for column in X.T]"
  now: "    stats = [(column.mean(), column.var()) for column in X.T]"
  note: "variance for deviation"
- style: step_generator
  part: feature_normalize
  line: 17
  was: "    stats = [(column.mean(), column.std()) for column in X.T]"
  now: "    stats = [(column.mean(), column.std()) for column in X]"
  note: "rows for columns"
- style: step_generator
  part: feature_normalize
  line: 17
  was: "    stats = [(column.mean(), column.std()) for column in X.T]"
  now: "    stats = [(column.mean(), column.std) for column in X.T]"
  note: "method not called"
- style: step_generator
  part: feature_normalize
  line: 18
  was: "    mu, sigma = np.array(stats).T"
  now: "    sigma, mu = np.array(stats).T"
  note: "names swapped"
- style: step_generator
  part: feature_normalize
  line: 19
  was: "    return (X - mu) / sigma, mu, sigma"
  now: "    return X - mu / sigma, mu, sigma"
  note: "brackets missing"
- style: step_generator
  part: gradient_descent
  line: 24
  was: "    y = y.reshape(len(y), *theta.shape[1:])"
  now: "    y = y.reshape(len(y), *theta.shape[:1])"
  note: "wrong part of the shape"
- style: step_generator
  part: gradient_descent
  line: 25
  was: "    scale = alpha / len(y)"
  now: "    scale = alpha / len(theta)"
  note: "wrong length"
- style: step_generator
  part: gradient_descent
  line: 27
  was: "        error = hypothesis(X, theta) - y"
  now: "        error = y - hypothesis(X, theta)"
  note: "error reversed"
- style: step_generator
  part: gradient_descent
  line: 28
  was: "        theta = theta - scale * np.matmul(X.T, error)"
  now: "        theta = theta - alpha * np.matmul(X.T, error)"
  note: "unscaled rate"
- style: step_generator
  part: gradient_descent
  line: 28
  was: "        theta = theta - scale * np.matmul(X.T, error)"
  now: "        theta = theta - scale * np.matmul(X, error)"
  note: "transpose missing"
- style: step_generator
  part: gradient_descent
  line: 33
  was: "    path = list(islice(steps(X, y, theta, alpha), num_iters))"
  now: "    path = list(islice(steps(X, y, theta, alpha), num_iters + 1))"
  note: "one step too many"
- style: step_generator
  part: gradient_descent
  line: 34
  was: "    costs = [compute_cost(X, y, point) for point in path]"
  now: "    costs = [compute_cost(X, y, theta) for point in path]"
  note: "cost of the start"
- style: step_generator
  part: gradient_descent
  line: 35
  was: "    return path[-1], np.array(costs)"
  now: "    return path[0], np.array(costs)"
  note: "first step returned"
- style: step_generator
  part: normal_equation
  line: 40
  was: "    Q, R = np.linalg.qr(X)"
  now: "    R, Q = np.linalg.qr(X)"
  note: "factors swapped"
- style: step_generator
  part: normal_equation
  line: 41
  was: "    return np.linalg.solve(R, np.matmul(Q.T, y))"
  now: "    return np.linalg.solve(R.T, np.matmul(Q.T, y))"
  note: "needless transpose"
- style: step_generator
  part: normal_equation
  line: 41
  was: "    return np.linalg.solve(R, np.matmul(Q.T, y))"
  now: "    return np.linalg.solve(R, np.matmul(X.T, y))"
  note: "wrong matrix"
- style: beginner
  part: hypothesis
  line: 5
  was: "    return X.dot(theta)"
  now: "    return X.T.dot(theta)"
  note: "needless transpose"
- style: beginner
  part: compute_cost
  line: 12
  was: "    h = hypothesis(X, theta).reshape(m, 1)"
  now: "    h = hypothesis(X, theta).reshape(1, m)"
  note: "row for column"
- style: beginner
  part: compute_cost
  line: 13
  was: "    y = y.reshape(m, 1)"
  now: "    y.reshape(m, 1)"
  note: "result not assigned"
- style: beginner
  part: compute_cost
  line: 14
  was: "    squares = (h - y) ** 2"
  now: "    squares = h - y ** 2"
  note: "brackets missing"
- style: beginner
  part: compute_cost
  line: 14
  was: "    squares = (h - y) ** 2"
  now: "    squares = (h - y) ^ 2"
  note: "caret for power"
- style: beginner
  part: compute_cost
  line: 15
  was: "    return 1 / (2 * m) * squares.sum()"
  now: "    return 1 / (2 * m) * squares.mean()"
  note: "averaged twice"
- style: beginner
  part: feature_normalize
  line: 20
  was: "    X_norm = np.zeros((m, n))"
  now: "    X_norm = X.copy()"
  note: "integer copy"
- style: beginner
  part: feature_normalize
  line: 22
  was: "    sigma = np.zeros(n)"
  now: "    sigma = mu"
  note: "both names share one array"
- style: beginner
  part: feature_normalize
  line: 25
  was: "        mu[j] = sum(feature) / m"
  now: "        mu[j] = sum(feature) / n"
  note: "wrong count"
- style: beginner
  part: feature_normalize
  line: 26
  was: "        variance = sum((feature - mu[j]) ** 2) / m"
  now: "        variance = sum((feature - mu[0]) ** 2) / m"
  note: "always the first mean"
- style: beginner
  part: feature_normalize
  line: 27
  was: "        sigma[j] = variance**0.5"
  now: "        sigma[j] = variance**1 / 2"
  note: "exponent not bracketed"
- style: beginner
  part: feature_normalize
  line: 28
  was: "        X_norm[:, j] = (feature - mu[j]) / sigma[j]"
  now: "        X_norm[:, j] = (feature - mu[j]) / variance"
  note: "variance for deviation"
- style: beginner
  part: feature_normalize
  line: 29
  was: "    return X_norm, mu, sigma"
  now: "        return X_norm, mu, sigma"
  note: "return inside the loop"
- style: beginner
  part: gradient_descent
  line: 37
  was: "    while done < num_iters:"
  now: "    while done <= num_iters:"
  note: "one step too many"
- style: beginner
  part: gradient_descent
  line: 42
  was: "            slope = errors.dot(X[:, j]) / m"
  now: "            slope = errors.dot(X[:, j]) / (2 * m)"
  note: "half copied from the cost"
- style: beginner
  part: gradient_descent
  line: 43
  was: "            new[j] = current[j] - alpha * slope"
  now: "            new[j] = theta[j] - alpha * slope"
  note: "steps from the start each time"
- style: beginner
  part: gradient_descent
  line: 43
  was: "            new[j] = current[j] - alpha * slope"
  now: "            new[j] = current[j] - slope"
  note: "rate missing"
- style: beginner
  part: gradient_descent
  line: 47
  was: "    return current, np.array(J_history)"
  now: "    return theta, np.array(J_history)"
  note: "start returned"
- style: beginner
  part: normal_equation
  line: 52
  was: "    inverse = np.linalg.inv(Xt.dot(X))"
  now: "    inverse = Xt.dot(X) ** -1.0"
  note: "elementwise inverse"
- style: beginner
  part: normal_equation
  line: 53
  was: "    return inverse.dot(Xt).dot(y)"
  now: "    return inverse.dot(y)"
  note: "factor missing"
- style: column_by_column
  part: hypothesis
  line: 12
  was: "        h += weight * feature"
  now: "        h = weight * feature"
  note: "only the last feature counts"
- style: column_by_column
  part: hypothesis
  line: 12
  was: "        h += weight * feature"
  now: "        h += weight + feature"
  note: "weight added, not multiplied"
- style: column_by_column
  part: hypothesis
  line: 10
  was: "    h = np.zeros(X.shape[0])"
  now: "    h = np.zeros(X.shape[1])"
  note: "one prediction per feature"
- style: column_by_column
  part: hypothesis
  line: 14
  was: "        h = h[:, np.newaxis]"
  now: "        h = h[np.newaxis, :]"
  note: "row in place of a column"
- style: column_by_column
  part: hypothesis
  line: 10
  was: "    h = np.zeros(X.shape[0])"
  now: "    h = np.ones(X.shape[0])"
  note: "sum starts at one"
- style: column_by_column
  part: compute_cost
  line: 19
  was: "    fitted = np.sum(X * theta.flatten(), axis=1)"
  now: "    fitted = np.sum(X * theta.flatten(), axis=0)"
  note: "summed over the examples"
- style: column_by_column
  part: compute_cost
  line: 20
  was: "    miss = fitted - y.flatten()"
  now: "    miss = fitted - y"
  note: "column y broadcasts"
- style: column_by_column
  part: compute_cost
  line: 21
  was: "    return 0.5 * np.average(miss * miss)"
  now: "    return np.average(miss * miss)"
  note: "half forgotten"
- style: column_by_column
  part: compute_cost
  line: 21
  was: "    return 0.5 * np.average(miss * miss)"
  now: "    return 0.5 * np.average(miss * 2)"
  note: "doubled, not squared"
- style: column_by_column
  part: feature_normalize
  line: 27
  was: "        centre = feature.sum() / feature.size"
  now: "        centre = feature.sum() / X.size"
  note: "divided by the count of all entries"
- style: column_by_column
  part: feature_normalize
  line: 29
  was: "        spread = math.sqrt(gaps.dot(gaps) / feature.size)"
  now: "        spread = math.sqrt(gaps.dot(gaps)) / feature.size"
  note: "division outside the root"
- style: column_by_column
  part: feature_normalize
  line: 30
  was: "        columns.append(gaps / spread)"
  now: "        columns.append(feature / spread)"
  note: "uncentred column scaled"
- style: column_by_column
  part: feature_normalize
  line: 32
  was: "        spreads.append(spread)"
  now: "        spreads.append(centre)"
  note: "copied line keeps the mean"
- style: column_by_column
  part: feature_normalize
  line: 33
  was: "    return np.column_stack(columns), np.array(means), np.array(spreads)"
  now: "    return np.array(columns), np.array(means), np.array(spreads)"
  note: "result transposed"
- style: column_by_column
  part: gradient_descent
  line: 38
  was: "    current = theta.flatten().astype(float)"
  now: "    current = theta.flatten().astype(int)"
  note: "weights truncated to integers"
- style: column_by_column
  part: gradient_descent
  line: 40
  was: "    while len(history) < num_iters:"
  now: "    while len(history) <= num_iters:"
  note: "one step too many"
- style: column_by_column
  part: gradient_descent
  line: 41
  was: "        miss = hypothesis(X, current) - target"
  now: "        miss = hypothesis(X, theta.flatten()) - target"
  note: "gradient always taken at the start"
- style: column_by_column
  part: gradient_descent
  line: 43
  was: "            slope = np.mean(miss * feature)"
  now: "            slope = np.sum(miss * feature)"
  note: "gradient not averaged"
- style: column_by_column
  part: gradient_descent
  line: 44
  was: "            current[j] -= alpha * slope"
  now: "            current -= alpha * slope"
  note: "every weight moved by each slope"
- style: column_by_column
  part: gradient_descent
  line: 45
  was: "        history.append(compute_cost(X, target, current))"
  now: "        history.append(compute_cost(X, target, theta))"
  note: "records the starting cost"
- style: column_by_column
  part: normal_equation
  line: 53
  was: "    for j in range(n):"
  now: "    for j in range(1, n):"
  note: "first equation skipped"
- style: column_by_column
  part: normal_equation
  line: 55
  was: "        right[j] = X[:, j] @ y.flatten()"
  now: "        right[j] = X[:, j] @ X[:, j]"
  note: "targets never used"
- style: column_by_column
  part: normal_equation
  line: 56
  was: "    answer = np.linalg.solve(left, right)"
  now: "    answer = np.linalg.solve(right, left)"
  note: "arguments swapped"
- style: column_by_column
  part: normal_equation
  line: 57
  was: "    return answer if y.ndim == 1 else answer.reshape(n, 1)"
  now: "    return answer if y.ndim == 1 else answer.reshape(1, n)"
  note: "row in place of a column"
- style: hand_elimination
  part: compute_cost
  line: 8
  was: "    return np.ravel(b) - A.dot(np.ravel(x))"
  now: "    return b - A.dot(np.ravel(x))"
  note: "column targets broadcast"
- style: hand_elimination
  part: compute_cost
  line: 8
  was: "    return np.ravel(b) - A.dot(np.ravel(x))"
  now: "    return np.ravel(b) + A.dot(np.ravel(x))"
  note: "prediction added to the target"
- style: hand_elimination
  part: normal_equation
  line: 13
  was: "    M = np.c_[A, b].astype(float)"
  now: "    M = np.c_[A, b].copy()"
  note: "elimination in an integer array"
- style: hand_elimination
  part: normal_equation
  line: 15
  was: "    for k in range(n - 1):"
  now: "    for k in range(n - 2):"
  note: "last column not eliminated"
- style: hand_elimination
  part: normal_equation
  line: 17
  was: "            factor = M[i, k] / M[k, k]"
  now: "            factor = M[k, k] / M[i, k]"
  note: "multiplier upside down"
- style: hand_elimination
  part: normal_equation
  line: 18
  was: "            M[i, k:] -= factor * M[k, k:]"
  now: "            M[i, k:] += factor * M[k, k:]"
  note: "pivot row added"
- style: hand_elimination
  part: normal_equation
  line: 20
  was: "    for i in range(n - 1, -1, -1):"
  now: "    for i in range(n - 1, 0, -1):"
  note: "back substitution stops before the first unknown"
- style: hand_elimination
  part: normal_equation
  line: 22
  was: "        x[i] = (M[i, n] - known) / M[i, i]"
  now: "        x[i] = M[i, n] - known / M[i, i]"
  note: "brackets missing"
- style: hand_elimination
  part: hypothesis
  line: 27
  was: "    return np.matmul(X, theta)"
  now: "    return np.multiply(X, theta)"
  note: "elementwise product"
- style: hand_elimination
  part: compute_cost
  line: 32
  was: "    return norm(r) ** 2 / (2 * r.size)"
  now: "    return norm(r) / (2 * r.size)"
  note: "norm not squared"
- style: hand_elimination
  part: compute_cost
  line: 32
  was: "    return norm(r) ** 2 / (2 * r.size)"
  now: "    return norm(r) ** 2 / 2 * r.size"
  note: "multiplied by m"
- style: hand_elimination
  part: compute_cost
  line: 31
  was: "    r = residual(X, theta, y)"
  now: "    r = residual(X, y, theta)"
  note: "arguments swapped"
- style: hand_elimination
  part: feature_normalize
  line: 38
  was: "    for count, row in enumerate(X, start=1):"
  now: "    for count, row in enumerate(X, start=0):"
  note: "count starts at zero"
- style: hand_elimination
  part: feature_normalize
  line: 41
  was: "        squares += delta * (row - mu)"
  now: "        squares += delta * delta"
  note: "old mean used in both factors"
- style: hand_elimination
  part: feature_normalize
  line: 42
  was: "    sigma = (squares / count) ** 0.5"
  now: "    sigma = (squares / (count - 1)) ** 0.5"
  note: "sample deviation"
- style: hand_elimination
  part: feature_normalize
  line: 43
  was: "    return (X - mu) / sigma, mu, sigma"
  now: "    return X - mu / sigma, mu, sigma"
  note: "brackets missing"
- style: hand_elimination
  part: gradient_descent
  line: 47
  was: "    tau = alpha / len(X)"
  now: "    tau = alpha / len(theta)"
  note: "divided by the number of weights"
- style: hand_elimination
  part: gradient_descent
  line: 49
  was: "    iterates[0] = theta.ravel()"
  now: "    iterates[1] = theta.ravel()"
  note: "start stored in the wrong row"
- style: hand_elimination
  part: gradient_descent
  line: 52
  was: "        iterates[k + 1] = iterates[k] + tau * direction"
  now: "        iterates[k + 1] = iterates[k] - tau * direction"
  note: "residual already carries the minus"
- style: hand_elimination
  part: gradient_descent
  line: 53
  was: "    J_history = np.array([compute_cost(X, y, x) for x in iterates[1:]])"
  now: "    J_history = np.array([compute_cost(X, y, x) for x in iterates[:-1]])"
  note: "cost before each step"
- style: hand_elimination
  part: gradient_descent
  line: 54
  was: "    return iterates[-1].reshape(theta.shape), J_history"
  now: "    return iterates[num_iters - 1].reshape(theta.shape), J_history"
  note: "returns the second last iterate"
- style: hand_elimination
  part: normal_equation
  line: 58
  was: "    A = X.T.dot(X)"
  now: "    A = X.dot(X.T)"
  note: "product in the wrong order"
- style: hand_elimination
  part: normal_equation
  line: 62
  was: "        theta = np.expand_dims(theta, 1)"
  now: "        theta = np.expand_dims(theta, 0)"
  note: "row in place of a column"
- style: hand_elimination
  part: hypothesis
  line: 27
  was: "    return np.matmul(X, theta)"
  now: "    return np.matmul(theta, X)"
  note: "operands swapped"
- style: house_prices
  part: gradient_descent
  line: 7
  was: "    column = np.array(values, dtype=np.float64)"
  now: "    column = np.asarray(values, dtype=np.float64)"
  note: "no copy, so the caller's theta is updated"
- style: house_prices
  part: hypothesis
  line: 8
  was: "    return column.reshape(column.size, 1)"
  now: "    return column.reshape(1, column.size)"
  note: "makes a row"
- style: house_prices
  part: hypothesis
  line: 15
  was: "        return estimates[:, 0]"
  now: "        return estimates[0]"
  note: "first row in place of first column"
- style: house_prices
  part: hypothesis
  line: 14
  was: "    if len(theta.shape) == 1:"
  now: "    if len(theta.shape) == 2:"
  note: "shape test reversed"
- style: house_prices
  part: hypothesis
  line: 13
  was: "    estimates = np.dot(X, make_column(theta))"
  now: "    estimates = np.dot(X.T, make_column(theta))"
  note: "needless transpose"
- style: house_prices
  part: compute_cost
  line: 20
  was: "    num_houses = np.size(X, 0)"
  now: "    num_houses = np.size(X)"
  note: "counts every entry"
- style: house_prices
  part: compute_cost
  line: 21
  was: "    prices = make_column(y)"
  now: "    prices = np.array(y)"
  note: "rank-1 y broadcasts"
- style: house_prices
  part: compute_cost
  line: 25
  was: "    total = np.dot(overpriced_by.T, overpriced_by).item()"
  now: "    total = np.dot(overpriced_by.T, estimates).item()"
  note: "error multiplied by the estimate"
- style: house_prices
  part: compute_cost
  line: 26
  was: "    total /= 2 * num_houses"
  now: "    total /= num_houses"
  note: "half forgotten"
- style: house_prices
  part: feature_normalize
  line: 31
  was: "    houses = X.astype(np.float64)"
  now: "    houses = X"
  note: "works in the caller's array"
- style: house_prices
  part: feature_normalize
  line: 33
  was: "    typical = np.mean(houses, axis=0)"
  now: "    typical = np.mean(houses)"
  note: "one mean for all features"
- style: house_prices
  part: feature_normalize
  line: 35
  was: "    variance = np.mean(np.square(houses), axis=0)"
  now: "    variance = np.mean(np.square(X), axis=0)"
  note: "squares the uncentred values"
- style: house_prices
  part: feature_normalize
  line: 37
  was: "    houses /= scale"
  now: "    houses /= variance"
  note: "divided by the variance"
- style: house_prices
  part: feature_normalize
  line: 38
  was: "    return houses, typical, scale"
  now: "    return houses, scale, typical"
  note: "mean and deviation swapped"
- style: house_prices
  part: gradient_descent
  line: 42
  was: "    num_houses, num_features = X.shape"
  now: "    num_features, num_houses = X.shape"
  note: "sizes swapped"
- style: house_prices
  part: gradient_descent
  line: 46
  was: "    for _ in range(1, num_iters + 1):"
  now: "    for _ in range(1, num_iters):"
  note: "one step short"
- style: house_prices
  part: gradient_descent
  line: 47
  was: "        overpriced_by = hypothesis(X, rates) - prices"
  now: "        overpriced_by = prices - hypothesis(X, rates)"
  note: "walks uphill"
- style: house_prices
  part: gradient_descent
  line: 50
  was: "        correction = blame.sum(axis=0) / num_houses"
  now: "        correction = blame.sum(axis=0) / (2 * num_houses)"
  note: "the cost's half kept in the gradient"
- style: house_prices
  part: gradient_descent
  line: 51
  was: "        rates -= alpha * correction.reshape(num_features, 1)"
  now: "        rates -= correction.reshape(num_features, 1)"
  note: "learning rate forgotten"
- style: house_prices
  part: gradient_descent
  line: 52
  was: "        cost_log = np.append(cost_log, compute_cost(X, prices, rates))"
  now: "        np.append(cost_log, compute_cost(X, prices, rates))"
  note: "result of append dropped"
- style: house_prices
  part: gradient_descent
  line: 45
  was: "    cost_log = np.array([])"
  now: "    cost_log = np.zeros(num_iters)"
  note: "appends after preallocated zeros"
- style: house_prices
  part: normal_equation
  line: 62
  was: "    undo = np.linalg.inv(overlap)"
  now: "    undo = overlap**-1.0"
  note: "elementwise reciprocal"
- style: house_prices
  part: normal_equation
  line: 60
  was: "    overlap = np.dot(by_feature, X)"
  now: "    overlap = np.dot(X, by_feature)"
  note: "product in the wrong order"
- style: house_prices
  part: normal_equation
  line: 64
  was: "    return np.dot(recipe, y)"
  now: "    return np.dot(recipe, make_column(y))"
  note: "always returns a column"
- style: statistician
  part: hypothesis
  line: 7
  was: "    return np.matmul(X, theta)"
  now: "    return np.matmul(theta, X)"
  note: "factors in the wrong order"
- style: statistician
  part: hypothesis
  line: 7
  was: "    return np.matmul(X, theta)"
  now: "    return np.multiply(X, theta)"
  note: "elementwise product for the matrix product"
- style: statistician
  part: hypothesis
  line: 7
  was: "    return np.matmul(X, theta)"
  now: "    return theta[0] + np.matmul(X, theta)"
  note: "intercept added although X has a ones column"
- style: statistician
  part: compute_cost
  line: 13
  was: "    observed = y.flatten()"
  now: "    observed = y"
  note: "a column y broadcasts against the fitted values"
- style: statistician
  part: compute_cost
  line: 12
  was: "    fitted = hypothesis(X, beta).flatten()"
  now: "    fitted = hypothesis(X, beta).flatten"
  note: "method never called"
- style: statistician
  part: gradient_descent
  line: 14
  was: "    return observed - fitted"
  now: "    return fitted - observed"
  note: "residual sign does not match the update"
- style: statistician
  part: compute_cost
  line: 19
  was: "    rss = np.inner(e, e)"
  now: "    rss = np.sum(e) ** 2"
  note: "summed before squaring"
- style: statistician
  part: compute_cost
  line: 19
  was: "    rss = np.inner(e, e)"
  now: "    rss = np.linalg.norm(e)"
  note: "norm not squared"
- style: statistician
  part: compute_cost
  line: 20
  was: "    nobs = e.size"
  now: "    nobs = X.size"
  note: "counts the entries of X, not its rows"
- style: statistician
  part: compute_cost
  line: 21
  was: "    return 0.5 * rss / nobs"
  now: "    return rss / nobs"
  note: "the half is missing"
- style: statistician
  part: compute_cost
  line: 21
  was: "    return 0.5 * rss / nobs"
  now: "    return 0.5 * rss / (nobs - 1)"
  note: "degrees of freedom in place of m"
- style: statistician
  part: feature_normalize
  line: 25
  was: "    xbar = np.average(X, axis=0)"
  now: "    xbar = np.average(X)"
  note: "one mean for the whole matrix"
- style: statistician
  part: feature_normalize
  line: 26
  was: "    s2 = np.var(X, axis=0, ddof=0)"
  now: "    s2 = np.var(X, axis=0, ddof=1)"
  note: "sample variance"
- style: statistician
  part: feature_normalize
  line: 28
  was: "    z = (X - xbar) / s"
  now: "    z = (X - xbar) / s2"
  note: "divided by the variance"
- style: statistician
  part: feature_normalize
  line: 28
  was: "    z = (X - xbar) / s"
  now: "    z = X - xbar / s"
  note: "numerator not bracketed"
- style: statistician
  part: feature_normalize
  line: 29
  was: "    return z, xbar, s"
  now: "    return z, xbar, s2"
  note: "variance returned for the deviation"
- style: statistician
  part: gradient_descent
  line: 33
  was: "    nobs, p = X.shape"
  now: "    p, nobs = X.shape"
  note: "shape unpacked the wrong way round"
- style: statistician
  part: gradient_descent
  line: 34
  was: "    beta = theta.astype(float).reshape(p)"
  now: "    beta = theta.reshape(p)"
  note: "updates a view of the caller's theta"
- style: statistician
  part: gradient_descent
  line: 34
  was: "    beta = theta.astype(float).reshape(p)"
  now: "    beta = np.zeros(p)"
  note: "ignores the starting weights"
- style: statistician
  part: gradient_descent
  line: 37
  was: "        e = resid(X, y, beta)"
  now: "        e = resid(X, y, theta)"
  note: "gradient always taken at the start"
- style: statistician
  part: gradient_descent
  line: 38
  was: "        score = np.matmul(e, X) / nobs"
  now: "        score = np.matmul(e, X) / p"
  note: "averaged over the features"
- style: statistician
  part: gradient_descent
  line: 39
  was: "        beta += alpha * score"
  now: "        beta -= alpha * score"
  note: "climbs, as the residuals already carry the minus"
- style: statistician
  part: gradient_descent
  line: 40
  was: "        trace.append(compute_cost(X, y, beta))"
  now: "    trace.append(compute_cost(X, y, beta))"
  note: "cost recorded once, after the loop"
- style: statistician
  part: normal_equation
  line: 46
  was: "    Q, R = np.linalg.qr(X)"
  now: "    Q, R = np.linalg.qr(X.T @ X)"
  note: "factorises the Gram matrix"
- style: statistician
  part: normal_equation
  line: 47
  was: "    effects = np.matmul(Q.T, y)"
  now: "    effects = np.matmul(X.T, y)"
  note: "right side of the unreduced equations"
- style: statistician
  part: normal_equation
  line: 48
  was: "    return np.linalg.solve(R, effects)"
  now: "    return np.linalg.solve(R.T, effects)"
  note: "triangular factor transposed"
- style: c_programmer
  part: hypothesis
  line: 9
  was: "    return X.dot(theta)"
  now: "    return X.T.dot(theta)"
  note: "needless transpose"
- style: c_programmer
  part: hypothesis
  line: 9
  was: "    return X.dot(theta)"
  now: "    print(X.dot(theta))"
  note: "printed and not returned"
- style: c_programmer
  part: compute_cost
  line: 13
  was: "    rows = X.shape[0]"
  now: "    rows = X.shape[1]"
  note: "row count from the wrong axis"
- style: c_programmer
  part: compute_cost
  line: 15
  was: "    err *= err"
  now: "    err *= 2"
  note: "doubled, not squared"
- style: c_programmer
  part: compute_cost
  line: 16
  was: "    return err.sum() / (2.0 * rows)"
  now: "    return err.sum() / 2.0 * rows"
  note: "denominator not bracketed"
- style: c_programmer
  part: compute_cost
  line: 14
  was: "    err = hypothesis(X, theta).reshape(rows) - y.reshape(rows)"
  now: "    err = hypothesis(X, theta).reshape(rows) - y"
  note: "a column y broadcasts to a table"
- style: c_programmer
  part: feature_normalize
  line: 21
  was: "    out = np.empty((rows, cols), dtype=np.float64)"
  now: "    out = np.empty((rows, cols), dtype=X.dtype)"
  note: "results written into an integer array"
- style: c_programmer
  part: feature_normalize
  line: 24
  was: "    c = 0"
  now: "    c = 1"
  note: "skips a ones column that is not there"
- style: c_programmer
  part: feature_normalize
  line: 25
  was: "    while c < cols:"
  now: "    while c <= cols:"
  note: "runs one column past the end"
- style: c_programmer
  part: feature_normalize
  line: 27
  was: "        mu[c] = col.sum() / rows"
  now: "        mu[c] = col.sum() / cols"
  note: "mean divided by the column count"
- style: c_programmer
  part: feature_normalize
  line: 29
  was: "        sigma[c] = math.sqrt(gap.dot(gap) / rows)"
  now: "        sigma[c] = math.sqrt(gap.dot(gap)) / rows"
  note: "division outside the root"
- style: c_programmer
  part: feature_normalize
  line: 30
  was: "        out[:, c] = gap / sigma[c]"
  now: "        out[:, c] = col / sigma[c]"
  note: "scaled but not centred"
- style: c_programmer
  part: feature_normalize
  line: 23
  was: "    sigma = np.zeros(cols)"
  now: "    sigma = mu"
  note: "the two buffers are one array"
- style: c_programmer
  part: gradient_descent
  line: 38
  was: "    tmp = np.zeros(cols)"
  now: "    tmp = np.zeros(cols, dtype=int)"
  note: "integer buffer truncates the weights"
- style: c_programmer
  part: gradient_descent
  line: 39
  was: "    log = np.zeros(num_iters)"
  now: "    log = np.zeros(rows)"
  note: "history sized by the examples"
- style: c_programmer
  part: gradient_descent
  line: 47
  was: "        it += 1"
  now: "    it += 1"
  note: "counter advanced outside the loop, which never ends"
- style: c_programmer
  part: gradient_descent
  line: 40
  was: "    it = 0"
  now: "    it = 1"
  note: "one step short"
- style: c_programmer
  part: gradient_descent
  line: 43
  was: "        for c in range(cols):"
  now: "        for c in range(1, cols):"
  note: "intercept left out of the update"
- style: c_programmer
  part: gradient_descent
  line: 44
  was: "            tmp[c] = cur[c] - alpha * err.dot(X[:, c]) / rows"
  now: "            tmp[c] = tmp[c] - alpha * err.dot(X[:, c]) / rows"
  note: "steps from the zeroed buffer"
- style: c_programmer
  part: gradient_descent
  line: 44
  was: "            tmp[c] = cur[c] - alpha * err.dot(X[:, c]) / rows"
  now: "            tmp[c] = cur[c] - alpha * err.dot(X[:, c])"
  note: "gradient not averaged"
- style: c_programmer
  part: gradient_descent
  line: 46
  was: "        log[it] = compute_cost(X, y, cur)"
  now: "        log[it] = err.dot(err) / (2.0 * rows)"
  note: "cost from the errors before the step"
- style: c_programmer
  part: normal_equation
  line: 54
  was: "        for r in range(k + 1, n):"
  now: "        for r in range(k, n):"
  note: "pivot row eliminated from itself"
- style: c_programmer
  part: normal_equation
  line: 55
  was: "            f = a[r, k] / a[k, k]"
  now: "            f = a[k, k] / a[r, k]"
  note: "multiplier upside down"
- style: c_programmer
  part: normal_equation
  line: 57
  was: "            rhs[r] -= f * rhs[k]"
  now: "            rhs[r] -= f * rhs[r]"
  note: "wrong row of the right side"
- style: c_programmer
  part: normal_equation
  line: 59
  was: "    for k in range(n - 1, -1, -1):"
  now: "    for k in range(n - 1, 0, -1):"
  note: "back substitution stops before the first unknown"
- style: c_programmer
  part: normal_equation
  line: 65
  was: "    a = X.T.dot(X).astype(np.float64)"
  now: "    a = X.dot(X.T).astype(np.float64)"
  note: "Gram matrix of the rows"
- style: branch_on_ndim
  part: hypothesis
  line: 8
  was: "        preds = np.sum(X * theta, axis=1)"
  now: "        preds = np.sum(X * theta, axis=0)"
  note: "sums over the examples"
- style: branch_on_ndim
  part: hypothesis
  line: 8
  was: "        preds = np.sum(X * theta, axis=1)"
  now: "        preds = np.sum(X * theta)"
  note: "sums everything to one number"
- style: branch_on_ndim
  part: hypothesis
  line: 10
  was: "        preds = np.sum(X * theta.T, axis=1, keepdims=True)"
  now: "        preds = np.sum(X * theta, axis=1, keepdims=True)"
  note: "column theta not transposed"
- style: branch_on_ndim
  part: hypothesis
  line: 10
  was: "        preds = np.sum(X * theta.T, axis=1, keepdims=True)"
  now: "        preds = np.sum(X * theta.T, axis=1)"
  note: "rank-1 result for a column theta"
- style: branch_on_ndim
  part: compute_cost
  line: 18
  was: "        preds = preds[:, np.newaxis]"
  now: "        preds = preds[np.newaxis, :]"
  note: "a row where a column is due"
- style: branch_on_ndim
  part: compute_cost
  line: 20
  was: "        y = y[:, np.newaxis]"
  now: "        y.reshape(-1, 1)"
  note: "reshaped result thrown away"
- style: branch_on_ndim
  part: compute_cost
  line: 19
  was: "    if y.ndim == 1:"
  now: "    elif y.ndim == 1:"
  note: "y is left flat whenever the predictions were"
- style: branch_on_ndim
  part: compute_cost
  line: 21
  was: "    mse = np.mean(np.power(preds - y, 2))"
  now: "    mse = np.mean(np.power(2, preds - y))"
  note: "base and exponent swapped"
- style: branch_on_ndim
  part: compute_cost
  line: 21
  was: "    mse = np.mean(np.power(preds - y, 2))"
  now: "    mse = np.sum(np.power(preds - y, 2))"
  note: "sum for the mean"
- style: branch_on_ndim
  part: compute_cost
  line: 22
  was: "    return mse / 2"
  now: "    return mse / (2 * len(y))"
  note: "divided by m twice"
- style: branch_on_ndim
  part: feature_normalize
  line: 27
  was: "        X = X.astype(float)"
  now: "        X = X.astype(np.float)"
  note: "alias removed from NumPy"
- style: branch_on_ndim
  part: feature_normalize
  line: 28
  was: "    means = np.mean(X, 0)"
  now: "    means = np.mean(X, 1)"
  note: "means of the rows"
- style: branch_on_ndim
  part: feature_normalize
  line: 30
  was: "    stds = np.mean(X_new**2, 0) ** 0.5"
  now: "    stds = np.mean(X**2, 0) ** 0.5"
  note: "deviation of the uncentred values"
- style: branch_on_ndim
  part: feature_normalize
  line: 30
  was: "    stds = np.mean(X_new**2, 0) ** 0.5"
  now: "    stds = np.mean(X_new**2, 0) ** 1 / 2"
  note: "exponent not bracketed"
- style: branch_on_ndim
  part: feature_normalize
  line: 32
  was: "    return X_new, means, stds"
  now: "    return X, means, stds"
  note: "returns the raw features"
- style: branch_on_ndim
  part: gradient_descent
  line: 36
  was: "    was_flat = theta.ndim == 1"
  now: "    was_flat = y.ndim == 1"
  note: "shape remembered from the wrong array"
- style: branch_on_ndim
  part: gradient_descent
  line: 40
  was: "        y = np.expand_dims(y, 1)"
  now: "        y = np.expand_dims(y, 0)"
  note: "y made a row"
- style: branch_on_ndim
  part: gradient_descent
  line: 42
  was: "    J_history = np.array([])"
  now: "    J_history = np.zeros(num_iters)"
  note: "appends to a preallocated history"
- style: branch_on_ndim
  part: gradient_descent
  line: 43
  was: "    for _step in range(1, num_iters + 1):"
  now: "    for _step in range(1, num_iters):"
  note: "one step short"
- style: branch_on_ndim
  part: gradient_descent
  line: 45
  was: "        slopes = np.mean(diffs * X, axis=0)"
  now: "        slopes = np.mean(diffs * X, axis=1)"
  note: "gradient averaged over the features"
- style: branch_on_ndim
  part: gradient_descent
  line: 46
  was: "        theta = theta - alpha * slopes[:, np.newaxis]"
  now: "        theta = theta - alpha * slopes"
  note: "column minus rank-1 makes theta square"
- style: branch_on_ndim
  part: gradient_descent
  line: 47
  was: "        J_history = np.append(J_history, compute_cost(X, y, theta))"
  now: "        np.append(J_history, compute_cost(X, y, theta))"
  note: "np.append used as if it worked in place"
- style: branch_on_ndim
  part: gradient_descent
  line: 50
  was: "        theta = theta[:, 0]"
  now: "        theta = theta[0]"
  note: "first row for the first column"
- style: branch_on_ndim
  part: normal_equation
  line: 56
  was: "    inverse = np.linalg.inv(np.dot(Xt, X))"
  now: "    inverse = np.dot(Xt, X) ** -1.0"
  note: "elementwise reciprocal for the inverse"
- style: branch_on_ndim
  part: normal_equation
  line: 58
  was: "        answer = np.dot(inverse, np.dot(Xt, y[:, 0]))"
  now: "        answer = np.dot(inverse, np.dot(Xt, y[:, 1]))"
  note: "column counted from 1"
- style: branch_on_ndim
  part: normal_equation
  line: 59
  was: "        return answer.reshape(-1, 1)"
  now: "        return answer.reshape(y.shape)"
  note: "theta given the shape of y"
- style: torch_habits
  part: hypothesis
  line: 31
  was: "    return X @ theta"
  now: "    return X @ theta.T"
  note: "weights transposed as in a linear layer"
- style: torch_habits
  part: hypothesis
  line: 31
  was: "    return X @ theta"
  now: "    return X * theta"
  note: "star as a matrix product"
- style: torch_habits
  part: compute_cost
  line: 19
  was: "def mse_loss(output, target, reduction=\"mean\"):"
  now: "def mse_loss(output, target, reduction=\"sum\"):"
  note: "wrong default reduction"
- style: torch_habits
  part: compute_cost
  line: 20
  was: "    losses = np.square(output - target.reshape(output.shape))"
  now: "    losses = np.abs(output - target.reshape(output.shape))"
  note: "absolute error"
- style: torch_habits
  part: compute_cost
  line: 20
  was: "    losses = np.square(output - target.reshape(output.shape))"
  now: "    losses = np.square(output - target)"
  note: "mixed layouts broadcast to a table"
- style: torch_habits
  part: compute_cost
  line: 35
  was: "    loss = 0.5 * mse_loss(hypothesis(X, theta), y)"
  now: "    loss = mse_loss(hypothesis(X, theta), y)"
  note: "the half is missing"
- style: torch_habits
  part: compute_cost
  line: 35
  was: "    loss = 0.5 * mse_loss(hypothesis(X, theta), y)"
  now: "    loss = 0.5 * mse_loss(hypothesis(theta, X), y)"
  note: "arguments swapped"
- style: torch_habits
  part: compute_cost
  line: 36
  was: "    return loss.item()"
  now: "    return loss.item"
  note: "method never called"
- style: torch_habits
  part: feature_normalize
  line: 40
  was: "    mean = X.mean(axis=0, keepdims=True)"
  now: "    mean = X.mean(dim=0, keepdims=True)"
  note: "PyTorch's keyword"
- style: torch_habits
  part: feature_normalize
  line: 41
  was: "    std = X.std(axis=0, keepdims=True)"
  now: "    std = X.std(axis=-1, keepdims=True)"
  note: "deviation over the last axis, as in layer norm"
- style: torch_habits
  part: feature_normalize
  line: 42
  was: "    normed = (X - mean) / std"
  now: "    normed = (X - mean) / np.sqrt(std)"
  note: "root taken twice"
- style: torch_habits
  part: feature_normalize
  line: 43
  was: "    return normed, mean.squeeze(0), std.squeeze(0)"
  now: "    return normed, std.squeeze(0), mean.squeeze(0)"
  note: "mean and deviation returned in the wrong order"
- style: torch_habits
  part: feature_normalize
  line: 43
  was: "    return normed, mean.squeeze(0), std.squeeze(0)"
  now: "    return normed, mean, std"
  note: "statistics left as rows"
- style: torch_habits
  part: gradient_descent
  line: 8
  was: "        self.param = param"
  now: "        self.param = param.copy()"
  note: "the optimiser trains its own copy"
- style: torch_habits
  part: gradient_descent
  line: 10
  was: "        self.grad = np.zeros_like(param)"
  now: "        self.grad = param"
  note: "the gradient buffer is the weights themselves"
- style: torch_habits
  part: gradient_descent
  line: 16
  was: "        self.param -= self.lr * self.grad"
  now: "        self.param = self.param - self.lr * self.grad"
  note: "rebinding loses the link to the weights"
- style: torch_habits
  part: gradient_descent
  line: 25
  was: "    batch_size = inputs.shape[0]"
  now: "    batch_size = inputs.shape[-1]"
  note: "batch size from the wrong axis"
- style: torch_habits
  part: gradient_descent
  line: 26
  was: "    grad_output = (output - target.reshape(output.shape)) / batch_size"
  now: "    grad_output = 2 * (output - target.reshape(output.shape)) / batch_size"
  note: "gradient of the unhalved error"
- style: torch_habits
  part: gradient_descent
  line: 27
  was: "    return inputs.transpose(1, 0) @ grad_output"
  now: "    return inputs.transpose(0, 1) @ grad_output"
  note: "PyTorch's transpose does nothing in NumPy"
- style: torch_habits
  part: gradient_descent
  line: 47
  was: "    weight = theta.astype(np.float64)"
  now: "    weight = np.asarray(theta, dtype=np.float64)"
  note: "no copy, so the caller's theta changes"
- style: torch_habits
  part: gradient_descent
  line: 48
  was: "    optimizer = SGD(weight, lr=alpha)"
  now: "    optimizer = SGD(weight)"
  note: "learning rate left at its default"
- style: torch_habits
  part: gradient_descent
  line: 51
  was: "        optimizer.zero_grad()"
  now: "        optimizer.zero_grad"
  note: "never called, so gradients pile up"
- style: torch_habits
  part: gradient_descent
  line: 53
  was: "        optimizer.grad += backward(X, output, y)"
  now: "        optimizer.grad += backward(X, y, output)"
  note: "output and target swapped"
- style: torch_habits
  part: gradient_descent
  line: 55
  was: "        losses[epoch] = compute_cost(X, y, weight)"
  now: "        losses[epoch] = compute_cost(X, y, theta)"
  note: "records the starting cost each time"
- style: torch_habits
  part: normal_equation
  line: 60
  was: "    X_dagger = np.linalg.pinv(X.T @ X) @ X.T"
  now: "    X_dagger = np.linalg.pinv(X.T @ X @ X.T)"
  note: "bracket closed too late"
- style: torch_habits
  part: normal_equation
  line: 61
  was: "    return X_dagger @ y"
  now: "    return X_dagger @ y.squeeze()"
  note: "rank-1 theta for a column y"
- style: functional
  part: hypothesis
  line: 29
  was: "    return dot(X, theta)"
  now: "    return dot(theta.T, X)"
  note: "the one-example formula applied to the matrix"
- style: functional
  part: hypothesis
  line: 29
  was: "    return dot(X, theta)"
  now: "    return dot(X[:, 1:], theta[1:])"
  note: "intercept dropped"
- style: functional
  part: feature_normalize
  line: 11
  was: "    return values.sum(axis=0) / len(values)"
  now: "    return values.sum() / len(values)"
  note: "sums every column together"
- style: functional
  part: feature_normalize
  line: 11
  was: "    return values.sum(axis=0) / len(values)"
  now: "    return values.sum(axis=0) / values.size"
  note: "divides by the number of entries"
- style: functional
  part: compute_cost
  line: 15
  was: "    return subtract(ravel(hypothesis(X, theta)), ravel(y))"
  now: "    return subtract(ravel(hypothesis(X, theta)), y)"
  note: "a column y broadcasts"
- style: functional
  part: compute_cost
  line: 15
  was: "    return subtract(ravel(hypothesis(X, theta)), ravel(y))"
  now: "    return subtract(hypothesis(X, theta), ravel(y))"
  note: "column predictions broadcast"
- style: functional
  part: compute_cost
  line: 33
  was: "    return float(average(square(errors(X, y, theta))) / 2)"
  now: "    return float(square(average(errors(X, y, theta))) / 2)"
  note: "averaged before squaring"
- style: functional
  part: compute_cost
  line: 33
  was: "    return float(average(square(errors(X, y, theta))) / 2)"
  now: "    return float(average(square(errors(X, y, theta))) // 2)"
  note: "floor division"
- style: functional
  part: compute_cost
  line: 33
  was: "    return float(average(square(errors(X, y, theta))) / 2)"
  now: "    return float(average(sqrt(errors(X, y, theta))) / 2)"
  note: "root for the square"
- style: functional
  part: feature_normalize
  line: 37
  was: "    mu = average(X)"
  now: "    mu = average(X.T)"
  note: "means of the rows"
- style: functional
  part: feature_normalize
  line: 38
  was: "    deviations = subtract(X, mu)"
  now: "    deviations = subtract(mu, X)"
  note: "deviations have the wrong sign"
- style: functional
  part: feature_normalize
  line: 39
  was: "    sigma = sqrt(average(square(deviations)))"
  now: "    sigma = average(sqrt(square(deviations)))"
  note: "mean absolute deviation"
- style: functional
  part: feature_normalize
  line: 39
  was: "    sigma = sqrt(average(square(deviations)))"
  now: "    sigma = average(square(deviations))"
  note: "root forgotten"
- style: functional
  part: feature_normalize
  line: 40
  was: "    return divide(deviations, sigma), mu, sigma"
  now: "    return divide(deviations, sigma)"
  note: "returns only the scaled features"
- style: functional
  part: gradient_descent
  line: 19
  was: "    direction = dot(errors(X, y, theta), X) / len(X)"
  now: "    direction = errors(X, y, theta).sum() / len(X)"
  note: "errors not weighted by the features"
- style: functional
  part: gradient_descent
  line: 20
  was: "    return theta - rate * direction"
  now: "    return -rate * direction"
  note: "returns the step, not the new weights"
- style: functional
  part: gradient_descent
  line: 20
  was: "    return theta - rate * direction"
  now: "    return theta - rate * direction / len(X)"
  note: "averaged twice"
- style: functional
  part: gradient_descent
  line: 25
  was: "    return list(accumulate(range(times), lambda x, _: f(x), initial=start))"
  now: "    return list(accumulate(range(times + 1), lambda x, _: f(x), initial=start))"
  note: "one step too many"
- style: functional
  part: gradient_descent
  line: 25
  was: "    return list(accumulate(range(times), lambda x, _: f(x), initial=start))"
  now: "    return list(accumulate(range(times), lambda _, x: f(x), initial=start))"
  note: "accumulator and item swapped"
- style: functional
  part: gradient_descent
  line: 25
  was: "    return list(accumulate(range(times), lambda x, _: f(x), initial=start))"
  now: "    return list(accumulate(range(times), lambda x, _: f(start), initial=start))"
  note: "every step taken from the start"
- style: functional
  part: gradient_descent
  line: 44
  was: "    step = partial(descend, X, y, alpha)"
  now: "    step = partial(descend, X, alpha, y)"
  note: "arguments bound in the wrong order"
- style: functional
  part: gradient_descent
  line: 47
  was: "    costs = map(cost, path[1:])"
  now: "    costs = map(cost, path[:-1])"
  note: "costs before each step"
- style: functional
  part: gradient_descent
  line: 48
  was: "    return path[-1].reshape(theta.shape), asarray(list(costs))"
  now: "    return path[-1], asarray(list(costs))"
  note: "theta not returned in its own shape"
- style: functional
  part: gradient_descent
  line: 48
  was: "    return path[-1].reshape(theta.shape), asarray(list(costs))"
  now: "    return path[-1].reshape(theta.shape), asarray(costs)"
  note: "map object never consumed"
- style: functional
  part: normal_equation
  line: 52
  was: "    gram = dot(X.T, X)"
  now: "    gram = X.T * X"
  note: "star as a matrix product"
- style: functional
  part: normal_equation
  line: 53
  was: "    return multi_dot([inv(gram), X.T, y])"
  now: "    return multi_dot([gram, X.T, y])"
  note: "inverse forgotten"
- style: numerical_methods
  part: hypothesis
  line: 8
  was: "    return np.matmul(X, theta)"
  now: "    return np.multiply(X, theta)"
  note: "elementwise product"
- style: numerical_methods
  part: hypothesis
  line: 8
  was: "    return np.matmul(X, theta)"
  now: "    return np.matmul(theta, X)"
  note: "operands swapped"
- style: numerical_methods
  part: compute_cost
  line: 13
  was: "    return np.ravel(b) - hypothesis(A, np.ravel(x))"
  now: "    return b - hypothesis(A, np.ravel(x))"
  note: "column targets not flattened"
- style: numerical_methods
  part: compute_cost
  line: 13
  was: "    return np.ravel(b) - hypothesis(A, np.ravel(x))"
  now: "    return np.ravel(b) - hypothesis(A, x)"
  note: "column weights not flattened"
- style: numerical_methods
  part: gradient_descent
  line: 13
  was: "    return np.ravel(b) - hypothesis(A, np.ravel(x))"
  now: "    return hypothesis(A, np.ravel(x)) - np.ravel(b)"
  note: "residual has the other sign"
- style: numerical_methods
  part: compute_cost
  line: 17
  was: "    r = residual(X, theta, y)"
  now: "    r = residual(X, y, theta)"
  note: "arguments swapped"
- style: numerical_methods
  part: compute_cost
  line: 18
  was: "    return 0.5 * norm(r) ** 2 / r.size"
  now: "    return 0.5 * norm(r) / r.size"
  note: "norm not squared"
- style: numerical_methods
  part: compute_cost
  line: 18
  was: "    return 0.5 * norm(r) ** 2 / r.size"
  now: "    return 0.5 * norm(r) ** 2 / X.size"
  note: "divided by the number of entries of X"
- style: numerical_methods
  part: feature_normalize
  line: 22
  was: "    m = X.shape[0]"
  now: "    m = X.shape[1]"
  note: "m from the wrong axis"
- style: numerical_methods
  part: feature_normalize
  line: 23
  was: "    mu = X.sum(axis=0) / m"
  now: "    mu = X.sum() / m"
  note: "sum of the whole matrix"
- style: numerical_methods
  part: feature_normalize
  line: 25
  was: "    sigma = norm(D, axis=0) / np.sqrt(m)"
  now: "    sigma = norm(X, axis=0) / np.sqrt(m)"
  note: "norm of the uncentred data"
- style: numerical_methods
  part: feature_normalize
  line: 25
  was: "    sigma = norm(D, axis=0) / np.sqrt(m)"
  now: "    sigma = norm(D, axis=0) / m"
  note: "root of m missing"
- style: numerical_methods
  part: feature_normalize
  line: 26
  was: "    return D @ np.diag(1 / sigma), mu, sigma"
  now: "    return D @ np.diag(sigma), mu, sigma"
  note: "multiplied by sigma"
- style: numerical_methods
  part: gradient_descent
  line: 30
  was: "    omega = alpha / len(X)"
  now: "    omega = alpha / len(theta)"
  note: "divided by n"
- style: numerical_methods
  part: gradient_descent
  line: 34
  was: "    for k in range(num_iters):"
  now: "    for k in range(1, num_iters):"
  note: "one step short"
- style: numerical_methods
  part: gradient_descent
  line: 36
  was: "        x = x + omega * direction"
  now: "        x = x - omega * direction"
  note: "usual minus sign with a residual of y - h"
- style: numerical_methods
  part: gradient_descent
  line: 36
  was: "        x = x + omega * direction"
  now: "        x = theta + omega * direction"
  note: "every step taken from the start"
- style: numerical_methods
  part: gradient_descent
  line: 37
  was: "        r = residual(X, x, y)"
  now: "        r = residual(X, theta, y)"
  note: "residual always at the start"
- style: numerical_methods
  part: gradient_descent
  line: 38
  was: "        J_history[k] = r @ r / (2 * len(X))"
  now: "        J_history[k] = r @ r / 2 * len(X)"
  note: "denominator not bracketed"
- style: numerical_methods
  part: gradient_descent
  line: 39
  was: "    return x.reshape(theta.shape), J_history"
  now: "    return x, J_history"
  note: "shape of theta not restored"
- style: numerical_methods
  part: normal_equation
  line: 44
  was: "    M = np.column_stack((A, b)).astype(float)"
  now: "    M = np.column_stack((A, b))"
  note: "elimination in an integer array"
- style: numerical_methods
  part: normal_equation
  line: 46
  was: "    for k in range(n - 1):"
  now: "    for k in range(1, n - 1):"
  note: "first pivot skipped"
- style: numerical_methods
  part: normal_equation
  line: 48
  was: "            factor = M[i, k] / M[k, k]"
  now: "            factor = M[i, k] / M[i, i]"
  note: "wrong pivot"
- style: numerical_methods
  part: normal_equation
  line: 49
  was: "            M[i] -= factor * M[k]"
  now: "            M[i] += factor * M[k]"
  note: "row added"
- style: numerical_methods
  part: normal_equation
  line: 56
  was: "    for i in range(n - 1, -1, -1):"
  now: "    for i in range(n - 1, 0, -1):"
  note: "first unknown never solved"
- style: numerical_methods
  part: normal_equation
  line: 58
  was: "        x[i] = (c[i] - known) / U[i, i]"
  now: "        x[i] = c[i] - known / U[i, i]"
  note: "numerator not bracketed"
- style: numerical_methods
  part: normal_equation
  line: 63
  was: "    U, c = eliminate(X.T @ X, X.T @ y)"
  now: "    U, c = eliminate(X @ X.T, X.T @ y)"
  note: "transpose on the wrong factor"
- style: numerical_methods
  part: normal_equation
  line: 66
  was: "        theta = theta[:, np.newaxis]"
  now: "        theta = theta[np.newaxis, :]"
  note: "row instead of a column"
- style: worked_example
  part: hypothesis
  line: 8
  was: "    base_price = theta[0]"
  now: "    base_price = theta[1]"
  note: "counted from 1"
- style: worked_example
  part: hypothesis
  line: 10
  was: "    features = X[:, 1:]"
  now: "    features = X[1:]"
  note: "sliced rows instead of columns"
- style: worked_example
  part: hypothesis
  line: 10
  was: "    features = X[:, 1:]"
  now: "    features = X[:, :-1]"
  note: "dropped the last column"
- style: worked_example
  part: hypothesis
  line: 11
  was: "    return base_price + features.dot(slopes)"
  now: "    return features.dot(slopes)"
  note: "intercept left out"
- style: worked_example
  part: compute_cost
  line: 16
  was: "    predicted = hypothesis(X, theta).flatten()"
  now: "    predicted = hypothesis(X, theta)"
  note: "predictions not flattened"
- style: worked_example
  part: compute_cost
  line: 17
  was: "    actual = y.flatten()"
  now: "    actual = y.flatten"
  note: "method not called"
- style: worked_example
  part: compute_cost
  line: 19
  was: "    squared_errors = np.square(predicted - actual)"
  now: "    squared_errors = np.square(predicted) - np.square(actual)"
  note: "difference of squares"
- style: worked_example
  part: compute_cost
  line: 20
  was: "    mse = np.average(squared_errors)"
  now: "    mse = np.sum(squared_errors)"
  note: "sum instead of mean"
- style: worked_example
  part: compute_cost
  line: 21
  was: "    return mse / 2"
  now: "    return mse / (2 * len(y))"
  note: "divided by m twice"
- style: worked_example
  part: feature_normalize
  line: 28
  was: "    for feature in X.T:"
  now: "    for feature in X:"
  note: "loops over rows"
- style: worked_example
  part: feature_normalize
  line: 29
  was: "        average = feature.mean()"
  now: "        average = X.mean()"
  note: "mean of the whole matrix"
- style: worked_example
  part: feature_normalize
  line: 30
  was: "        variance = np.mean((feature - average) ** 2)"
  now: "        variance = np.mean(feature - average) ** 2"
  note: "squared after the mean"
- style: worked_example
  part: feature_normalize
  line: 31
  was: "        spread = variance**0.5"
  now: "        spread = variance**1 / 2"
  note: "exponent not bracketed"
- style: worked_example
  part: feature_normalize
  line: 32
  was: "        scaled_columns.append((feature - average) / spread)"
  now: "        scaled_columns.append((feature - average) / variance)"
  note: "divided by the variance"
- style: worked_example
  part: feature_normalize
  line: 34
  was: "        spreads.append(spread)"
  now: "    spreads.append(spread)"
  note: "append outside the loop"
- style: worked_example
  part: feature_normalize
  line: 35
  was: "    X_norm = np.array(scaled_columns).T"
  now: "    X_norm = np.array(scaled_columns).reshape(X.shape)"
  note: "reshape instead of transpose"
- style: worked_example
  part: feature_normalize
  line: 36
  was: "    return X_norm, np.array(means), np.array(spreads)"
  now: "    return X_norm, np.array(spreads), np.array(means)"
  note: "results swapped"
- style: worked_example
  part: gradient_descent
  line: 41
  was: "    prices = y.reshape(num_houses)"
  now: "    prices = y.reshape(num_houses, 1)"
  note: "column targets meet flat predictions"
- style: worked_example
  part: gradient_descent
  line: 42
  was: "    weights = np.array(theta, dtype=float).flatten()"
  now: "    weights = np.asarray(theta, dtype=float).ravel()"
  note: "caller's theta changed"
- style: worked_example
  part: gradient_descent
  line: 42
  was: "    weights = np.array(theta, dtype=float).flatten()"
  now: "    weights = np.zeros(theta.size)"
  note: "starting weights ignored"
- style: worked_example
  part: gradient_descent
  line: 44
  was: "    while len(cost_log) < num_iters:"
  now: "    while len(cost_log) <= num_iters:"
  note: "one step too many"
- style: worked_example
  part: gradient_descent
  line: 48
  was: "        d_base = errors.sum() / num_houses"
  now: "        d_base = errors.sum()"
  note: "intercept gradient not averaged"
- style: worked_example
  part: gradient_descent
  line: 51
  was: "        weights[0] -= alpha * d_base"
  now: "        weights[0] = alpha * d_base"
  note: "intercept overwritten"
- style: worked_example
  part: gradient_descent
  line: 52
  was: "        weights[1:] -= alpha * d_slopes"
  now: "        weights[1:] -= alpha * d_base"
  note: "copied line keeps the other derivative"
- style: worked_example
  part: gradient_descent
  line: 54
  was: "        cost_log.append(compute_cost(X, prices, weights))"
  now: "        cost_log.append(compute_cost(X, prices, theta))"
  note: "cost of the starting weights"
- style: worked_example
  part: gradient_descent
  line: 55
  was: "    final_theta = weights.reshape(theta.shape)"
  now: "    final_theta = theta.reshape(weights.shape)"
  note: "names swapped in the reshape"
- style: worked_example
  part: normal_equation
  line: 61
  was: "    inverse = np.linalg.inv(X_transpose.dot(X))"
  now: "    inverse = 1 / X_transpose.dot(X)"
  note: "reciprocal instead of inverse"
- style: worked_example
  part: normal_equation
  line: 62
  was: "    return inverse.dot(X_transpose).dot(y)"
  now: "    return inverse.dot(X).dot(y)"
  note: "transpose missing"
- style: lecture_notes
  part: hypothesis
  line: 8
  was: "    return np.dot(X, theta)"
  now: "    return np.dot(theta.T, X)"
  note: "theta transpose x copied from the slides"
- style: lecture_notes
  part: hypothesis
  line: 8
  was: "    return np.dot(X, theta)"
  now: "    return np.multiply(X, theta)"
  note: "elementwise product"
- style: lecture_notes
  part: compute_cost
  line: 12
  was: "    m = len(y)"
  now: "    m = len(theta)"
  note: "counts weights, not examples"
- style: lecture_notes
  part: compute_cost
  line: 14
  was: "    h = hypothesis(X, theta).reshape(m, 1)"
  now: "    h = hypothesis(X, theta)"
  note: "predictions not made a column"
- style: lecture_notes
  part: compute_cost
  line: 15
  was: "    y = y.reshape(m, 1)"
  now: "    y.reshape(m, 1)"
  note: "reshape result dropped"
- style: lecture_notes
  part: compute_cost
  line: 16
  was: "    sq_err = np.power(h - y, 2)"
  now: "    sq_err = np.power(2, h - y)"
  note: "arguments swapped"
- style: lecture_notes
  part: compute_cost
  line: 17
  was: "    return 1 / (2 * m) * np.sum(sq_err)"
  now: "    return 1 / 2 * m * np.sum(sq_err)"
  note: "missing brackets"
- style: lecture_notes
  part: feature_normalize
  line: 21
  was: "    mu = np.mean(X, axis=0)"
  now: "    mu = np.mean(X)"
  note: "mean of everything"
- style: lecture_notes
  part: feature_normalize
  line: 22
  was: "    sigma = np.std(X, axis=0)"
  now: "    sigma = np.var(X, axis=0)"
  note: "variance for deviation"
- style: lecture_notes
  part: feature_normalize
  line: 23
  was: "    X_norm = (X - mu) / sigma"
  now: "    X_norm = X - mu / sigma"
  note: "missing brackets"
- style: lecture_notes
  part: feature_normalize
  line: 24
  was: "    return X_norm, mu, sigma"
  now: "    return X_norm, sigma, mu"
  note: "return order"
- style: lecture_notes
  part: gradient_descent
  line: 29
  was: "    original_shape = theta.shape"
  now: "    original_shape = y.shape"
  note: "shape of the wrong array"
- style: lecture_notes
  part: gradient_descent
  line: 32
  was: "    J_history = np.zeros(num_iters)"
  now: "    J_history = np.zeros((num_iters, 1))"
  note: "history as a column"
- style: lecture_notes
  part: gradient_descent
  line: 34
  was: "    for it in range(num_iters):"
  now: "    for it in range(1, num_iters):"
  note: "counts from one"
- style: lecture_notes
  part: gradient_descent
  line: 36
  was: "        error = hypothesis(X, theta) - y"
  now: "        error = y - hypothesis(X, theta)"
  note: "error reversed"
- style: lecture_notes
  part: gradient_descent
  line: 38
  was: "        grad = (1 / m) * np.dot(X.T, error)"
  now: "        grad = (1 / (2 * m)) * np.dot(X.T, error)"
  note: "half kept in the gradient"
- style: lecture_notes
  part: gradient_descent
  line: 40
  was: "        theta = theta - alpha * grad"
  now: "        theta -= alpha * grad"
  note: "updates the caller's array"
- style: lecture_notes
  part: gradient_descent
  line: 41
  was: "        J_history[it] = compute_cost(X, y, theta)"
  now: "        J_history = compute_cost(X, y, theta)"
  note: "overwrites the history"
- style: lecture_notes
  part: normal_equation
  line: 48
  was: "    XtX = np.dot(X.T, X)"
  now: "    XtX = np.dot(X, X.T)"
  note: "product reversed"
- style: lecture_notes
  part: normal_equation
  line: 49
  was: "    XtX_inv = np.linalg.inv(XtX)"
  now: "    XtX_inv = XtX ** -1"
  note: "elementwise reciprocal"
- style: java_habits
  part: compute_cost
  line: 8
  was: "    return result.flatten()"
  now: "    return result.flatten"
  note: "method not called"
- style: java_habits
  part: compute_cost
  line: 12
  was: "    predicted = hypothesis(X, toVector(theta))"
  now: "    predicted = hypothesis(X, theta)"
  note: "column theta not flattened"
- style: java_habits
  part: compute_cost
  line: 14
  was: "    return predicted - actual"
  now: "    return predicted - y"
  note: "uses the raw targets"
- style: java_habits
  part: feature_normalize
  line: 20
  was: "        total += value"
  now: "        total = value"
  note: "overwrites the total"
- style: java_habits
  part: feature_normalize
  line: 21
  was: "    return total / len(values)"
  now: "    return total // len(values)"
  note: "floor division"
- style: java_habits
  part: feature_normalize
  line: 25
  was: "    total = 0.0"
  now: "    total = 1.0"
  note: "wrong starting value"
- style: java_habits
  part: feature_normalize
  line: 27
  was: "        total += (value - mean) * (value - mean)"
  now: "        total += (value - mean) * 2"
  note: "doubles instead of squaring"
- style: java_habits
  part: feature_normalize
  line: 28
  was: "    return math.sqrt(total / len(values))"
  now: "    return math.sqrt(total / (len(values) - 1))"
  note: "sample deviation"
- style: java_habits
  part: hypothesis
  line: 32
  was: "    return np.matmul(X, theta)"
  now: "    return np.matmul(theta, X)"
  note: "operands swapped"
- style: java_habits
  part: compute_cost
  line: 36
  was: "    numExamples = X.shape[0]"
  now: "    numExamples = X.shape[1]"
  note: "counts features"
- style: java_habits
  part: compute_cost
  line: 39
  was: "    return float(sumOfSquares / (2.0 * numExamples))"
  now: "    return float(sumOfSquares / numExamples)"
  note: "no half"
- style: java_habits
  part: feature_normalize
  line: 45
  was: "    stdDevs = np.zeros(numCols)"
  now: "    stdDevs = means"
  note: "two names for one array"
- style: java_habits
  part: feature_normalize
  line: 46
  was: "    result = np.zeros((numRows, numCols))"
  now: "    result = np.zeros_like(X)"
  note: "inherits integer dtype"
- style: java_habits
  part: feature_normalize
  line: 47
  was: "    for col in range(numCols):"
  now: "    for col in range(1, numCols):"
  note: "skips a ones column that is not there"
- style: java_habits
  part: feature_normalize
  line: 48
  was: "        means[col] = getMean(X[:, col])"
  now: "        means[col] = getMean(X[col])"
  note: "row for column"
- style: java_habits
  part: gradient_descent
  line: 59
  was: "    while counter < num_iters:"
  now: "    while counter <= num_iters:"
  note: "one step too many"
- style: java_habits
  part: gradient_descent
  line: 60
  was: "        residuals = getResiduals(X, y, weights)"
  now: "        residuals = getResiduals(X, y, theta)"
  note: "always the starting weights"
- style: java_habits
  part: gradient_descent
  line: 62
  was: "            partial = np.sum(residuals * X[:, j]) / numExamples"
  now: "            partial = np.sum(residuals) / numExamples"
  note: "feature factor forgotten"
- style: java_habits
  part: gradient_descent
  line: 63
  was: "            weights[j] = weights[j] - alpha * partial"
  now: "            weights[j] = weights[j] - partial"
  note: "no learning rate"
- style: java_habits
  part: normal_equation
  line: 73
  was: "    return np.linalg.solve(leftSide, rightSide)"
  now: "    return np.linalg.solve(rightSide, leftSide)"
  note: "arguments swapped"
- style: forward_backward
  part: hypothesis
  line: 7
  was: "    return X @ theta"
  now: "    return X[:, 1:] @ theta[1:]"
  note: "bias left out"
- style: forward_backward
  part: compute_cost
  line: 12
  was: "    diff = y_hat - y.ravel()"
  now: "    diff = y_hat - y"
  note: "column targets broadcast"
- style: forward_backward
  part: compute_cost
  line: 13
  was: "    loss = 0.5 * np.mean(diff**2)"
  now: "    loss = 0.5 * np.sum(diff**2)"
  note: "sum for mean"
- style: forward_backward
  part: compute_cost
  line: 13
  was: "    loss = 0.5 * np.mean(diff**2)"
  now: "    loss = 0.5 * np.mean(diff) ** 2"
  note: "squares the mean"
- style: forward_backward
  part: gradient_descent
  line: 14
  was: "    cache = {\"X\": X, \"diff\": diff}"
  now: "    cache = {\"X\": X, \"diff\": y_hat}"
  note: "caches the wrong array"
- style: forward_backward
  part: gradient_descent
  line: 20
  was: "    d_out = diff / diff.size"
  now: "    d_out = 2 * diff / diff.size"
  note: "gradient of the plain MSE"
- style: forward_backward
  part: gradient_descent
  line: 20
  was: "    d_out = diff / diff.size"
  now: "    d_out = diff / X.size"
  note: "divides by all entries"
- style: forward_backward
  part: gradient_descent
  line: 21
  was: "    return X.T @ d_out"
  now: "    return X @ d_out"
  note: "missing transpose"
- style: forward_backward
  part: gradient_descent
  line: 25
  was: "    return w - lr * dw"
  now: "    return w + lr * dw"
  note: "climbs"
- style: forward_backward
  part: compute_cost
  line: 29
  was: "    loss, _ = forward(X, y, theta)"
  now: "    loss = forward(X, y, theta)"
  note: "tuple not unpacked"
- style: forward_backward
  part: feature_normalize
  line: 35
  was: "    batch_mean = X.mean(0)"
  now: "    batch_mean = X.mean(1)"
  note: "wrong axis"
- style: forward_backward
  part: feature_normalize
  line: 37
  was: "    batch_var = (shifted**2).mean(0)"
  now: "    batch_var = (X**2).mean(0)"
  note: "not centred"
- style: forward_backward
  part: feature_normalize
  line: 38
  was: "    batch_std = batch_var**0.5"
  now: "    batch_std = batch_var**1/2"
  note: "power precedence"
- style: forward_backward
  part: feature_normalize
  line: 39
  was: "    return shifted / batch_std, batch_mean, batch_std"
  now: "    return shifted / batch_var, batch_mean, batch_std"
  note: "scales by the variance"
- style: forward_backward
  part: gradient_descent
  line: 43
  was: "    w = theta.ravel().astype(float)"
  now: "    w = np.zeros(theta.size)"
  note: "ignores the starting weights"
- style: forward_backward
  part: gradient_descent
  line: 48
  was: "        w = sgd_update(w, dw, lr=alpha)"
  now: "        w = sgd_update(w, dw)"
  note: "default learning rate used"
- style: forward_backward
  part: gradient_descent
  line: 49
  was: "        loss, cache = forward(X, y, w)"
  now: "        loss, _ = forward(X, y, w)"
  note: "stale cache"
- style: forward_backward
  part: gradient_descent
  line: 50
  was: "        losses.append(loss)"
  now: "        losses = losses.append(loss)"
  note: "append returns None"
- style: forward_backward
  part: normal_equation
  line: 55
  was: "    return np.linalg.pinv(X.T @ X) @ X.T @ y"
  now: "    return np.linalg.pinv(X.T @ X) @ y"
  note: "transpose factor missing"
- style: forward_backward
  part: normal_equation
  line: 55
  was: "    return np.linalg.pinv(X.T @ X) @ X.T @ y"
  now: "    return np.linalg.pinv(X.T @ X) * X.T @ y"
  note: "star for matrix product"
- style: intercept_apart
  part: hypothesis
  line: 8
  was: "    b = flat[0]"
  now: "    b = flat[-1]"
  note: "intercept taken from the end"
- style: intercept_apart
  part: hypothesis
  line: 9
  was: "    w = flat[1:]"
  now: "    w = flat[:-1]"
  note: "wrong slice"
- style: intercept_apart
  part: hypothesis
  line: 14
  was: "    features = X[:, 1:]"
  now: "    features = X[1:]"
  note: "slices rows"
- style: intercept_apart
  part: hypothesis
  line: 15
  was: "    return b * X[:, 0] + features.dot(w)"
  now: "    return X[:, 0] + features.dot(w)"
  note: "intercept weight forgotten"
- style: intercept_apart
  part: hypothesis
  line: 21
  was: "    if theta.ndim == 2:"
  now: "    if theta.ndim == 1:"
  note: "test reversed"
- style: intercept_apart
  part: hypothesis
  line: 22
  was: "        fitted = fitted[:, np.newaxis]"
  now: "        fitted = fitted[np.newaxis, :]"
  note: "row for column"
- style: intercept_apart
  part: compute_cost
  line: 27
  was: "    b, w = split(theta)"
  now: "    w, b = split(theta)"
  note: "unpacked in the wrong order"
- style: intercept_apart
  part: compute_cost
  line: 29
  was: "    rss = miss.dot(miss)"
  now: "    rss = miss * miss"
  note: "never summed"
- style: intercept_apart
  part: compute_cost
  line: 30
  was: "    return rss / len(miss) / 2"
  now: "    return rss / len(miss) * 2"
  note: "doubles instead of halving"
- style: intercept_apart
  part: feature_normalize
  line: 34
  was: "    count = len(X)"
  now: "    count = X.size"
  note: "counts all entries"
- style: intercept_apart
  part: feature_normalize
  line: 36
  was: "    gaps = X - avg"
  now: "    gaps = avg - X"
  note: "reversed"
- style: intercept_apart
  part: feature_normalize
  line: 37
  was: "    spread = np.sqrt(np.square(gaps).sum(axis=0) / count)"
  now: "    spread = np.sqrt(np.square(gaps).sum(axis=0)) / count"
  note: "divides outside the root"
- style: intercept_apart
  part: gradient_descent
  line: 48
  was: "        db = np.mean(miss * X[:, 0])"
  now: "        db = np.sum(miss * X[:, 0])"
  note: "not averaged"
- style: intercept_apart
  part: gradient_descent
  line: 49
  was: "        dw = miss.dot(X[:, 1:]) / len(target)"
  now: "        dw = miss.dot(X[:, 1:]) / num_iters"
  note: "wrong divisor"
- style: intercept_apart
  part: gradient_descent
  line: 50
  was: "        b = b - alpha * db"
  now: "        b = db - alpha * db"
  note: "wrong variable"
- style: intercept_apart
  part: gradient_descent
  line: 51
  was: "        w = w - alpha * dw"
  now: "        w = w - alpha * db"
  note: "copy and paste"
- style: intercept_apart
  part: gradient_descent
  line: 52
  was: "        joined = np.append(b, w)"
  now: "        joined = np.append(w, b)"
  note: "intercept put last"
- style: intercept_apart
  part: gradient_descent
  line: 53
  was: "        history[k] = compute_cost(X, target, joined)"
  now: "        history[k] = compute_cost(X, target, theta)"
  note: "cost of the starting weights"
- style: intercept_apart
  part: normal_equation
  line: 58
  was: "    lhs = X.T.dot(X)"
  now: "    lhs = X.T * X"
  note: "elementwise product"
- style: intercept_apart
  part: normal_equation
  line: 59
  was: "    rhs = X.T.dot(y)"
  now: "    rhs = X.T.dot(np.ravel(y))"
  note: "column shape lost"
- style: typed_broadcaster
  part: compute_cost
  line: 10
  was: "    return a[:, None] if a.ndim == 1 else a"
  now: "    return a.T if a.ndim == 1 else a"
  note: "transposes a rank-1 array"
- style: typed_broadcaster
  part: compute_cost
  line: 15
  was: "    return np.subtract(hypothesis(X, _col(theta)), _col(y))"
  now: "    return np.subtract(hypothesis(X, _col(theta)), y)"
  note: "rank-1 targets broadcast"
- style: typed_broadcaster
  part: hypothesis
  line: 19
  was: "    weighted = X * theta.reshape(1, -1)"
  now: "    weighted = X * theta.reshape(-1, 1)"
  note: "weights as a column"
- style: typed_broadcaster
  part: hypothesis
  line: 20
  was: "    is_column = theta.ndim > 1"
  now: "    is_column = theta.ndim >= 1"
  note: "always true"
- style: typed_broadcaster
  part: hypothesis
  line: 21
  was: "    return weighted.sum(axis=1, keepdims=is_column)"
  now: "    return weighted.sum(axis=0, keepdims=is_column)"
  note: "wrong axis"
- style: typed_broadcaster
  part: hypothesis
  line: 21
  was: "    return weighted.sum(axis=1, keepdims=is_column)"
  now: "    return weighted.sum(axis=1)"
  note: "column shape lost"
- style: typed_broadcaster
  part: compute_cost
  line: 25
  was: "    squared = np.square(_errors(X, y, theta))"
  now: "    squared = np.abs(_errors(X, y, theta))"
  note: "absolute error"
- style: typed_broadcaster
  part: compute_cost
  line: 26
  was: "    return np.average(squared).item() / 2"
  now: "    return np.average(squared).item / 2"
  note: "method not called"
- style: typed_broadcaster
  part: feature_normalize
  line: 30
  was: "    scaled = X.astype(float)"
  now: "    scaled = X.copy()"
  note: "integers stay integers"
- style: typed_broadcaster
  part: feature_normalize
  line: 30
  was: "    scaled = X.astype(float)"
  now: "    scaled = np.asarray(X, dtype=float)"
  note: "no copy"
- style: typed_broadcaster
  part: feature_normalize
  line: 31
  was: "    mu = np.average(scaled, axis=0)"
  now: "    mu = np.median(scaled, axis=0)"
  note: "median for mean"
- style: typed_broadcaster
  part: feature_normalize
  line: 33
  was: "    sigma = scaled.std(axis=0, ddof=0)"
  now: "    sigma = scaled.std(axis=0, ddof=1)"
  note: "sample deviation"
- style: typed_broadcaster
  part: feature_normalize
  line: 34
  was: "    scaled /= sigma"
  now: "    scaled *= sigma"
  note: "multiplies"
- style: typed_broadcaster
  part: gradient_descent
  line: 47
  was: "        current = path[-1]"
  now: "        current = path[0]"
  note: "always steps from the start"
- style: typed_broadcaster
  part: gradient_descent
  line: 49
  was: "            _errors(X, y, current) * X,"
  now: "            _errors(X, y, current) * X.T,"
  note: "needless transpose"
- style: typed_broadcaster
  part: gradient_descent
  line: 50
  was: "            axis=0,"
  now: "            axis=1,"
  note: "wrong axis"
- style: typed_broadcaster
  part: gradient_descent
  line: 52
  was: "        path.append(current - alpha * gradient.reshape(theta.shape))"
  now: "        path.append(current - alpha * gradient)"
  note: "gradient broadcasts against a column"
- style: typed_broadcaster
  part: gradient_descent
  line: 53
  was: "    costs = [compute_cost(X, y, point) for point in path[1:]]"
  now: "    costs = [compute_cost(X, y, point) for point in path[:-1]]"
  note: "cost before each step"
- style: typed_broadcaster
  part: gradient_descent
  line: 54
  was: "    return path[-1], np.array(costs)"
  now: "    return theta, np.array(costs)"
  note: "returns the starting weights"
- style: typed_broadcaster
  part: normal_equation
  line: 59
  was: "    return solution[:, 0] if y.ndim == 1 else solution"
  now: "    return solution[0] if y.ndim == 1 else solution"
  note: "first row for first column"
- style: stack_overflow_mix
  part: hypothesis
  line: 8
  was: "    preds = [row.dot(theta) for row in X]"
  now: "    preds = [row.dot(theta) for row in X.T]"
  note: "iterates over columns"
- style: stack_overflow_mix
  part: hypothesis
  line: 8
  was: "    preds = [row.dot(theta) for row in X]"
  now: "    preds = [row * theta for row in X]"
  note: "products not summed"
- style: stack_overflow_mix
  part: hypothesis
  line: 9
  was: "    return np.array(preds)"
  now: "    return np.array([preds])"
  note: "extra brackets"
- style: stack_overflow_mix
  part: compute_cost
  line: 14
  was: "    r = X.dot(theta.reshape(-1)) - y.reshape(-1)"
  now: "    r = X.dot(theta.reshape(-1)) + y.reshape(-1)"
  note: "sign typo"
- style: stack_overflow_mix
  part: compute_cost
  line: 16
  was: "    cost = norm(r) ** 2"
  now: "    cost = norm(r)"
  note: "norm not squared"
- style: stack_overflow_mix
  part: compute_cost
  line: 16
  was: "    cost = norm(r) ** 2"
  now: "    cost = norm(r) ^ 2"
  note: "caret for power"
- style: stack_overflow_mix
  part: compute_cost
  line: 17
  was: "    cost /= 2 * n_samples"
  now: "    cost /= 2 * n_samples - 1"
  note: "off by one divisor"
- style: stack_overflow_mix
  part: feature_normalize
  line: 23
  was: "    c_std = col.std()"
  now: "    c_std = col.max() - col.min()"
  note: "range for deviation"
- style: stack_overflow_mix
  part: feature_normalize
  line: 24
  was: "    return (col - c_mean) / c_std, c_mean, c_std"
  now: "    return col / c_std, c_mean, c_std"
  note: "not centred"
- style: stack_overflow_mix
  part: feature_normalize
  line: 28
  was: "    cols, mus, sigmas = [], [], []"
  now: "    cols = mus = sigmas = []"
  note: "one shared list"
- style: stack_overflow_mix
  part: feature_normalize
  line: 31
  was: "        cols.append(z)"
  now: "        cols.append(col)"
  note: "keeps the raw column"
- style: stack_overflow_mix
  part: feature_normalize
  line: 33
  was: "        sigmas.append(c_std)"
  now: "        sigmas.append(c_mean)"
  note: "copy and paste"
- style: stack_overflow_mix
  part: feature_normalize
  line: 34
  was: "    return np.column_stack(cols), np.array(mus), np.array(sigmas)"
  now: "    return np.vstack(cols), np.array(mus), np.array(sigmas)"
  note: "result transposed"
- style: stack_overflow_mix
  part: gradient_descent
  line: 38
  was: "    params = theta.astype(float).reshape(-1)"
  now: "    params = theta.reshape(-1)"
  note: "a view of the caller's array"
- style: stack_overflow_mix
  part: gradient_descent
  line: 40
  was: "    step = alpha / len(labels)"
  now: "    step = alpha"
  note: "not averaged"
- style: stack_overflow_mix
  part: gradient_descent
  line: 41
  was: "    J_history = np.array([])"
  now: "    J_history = np.zeros(num_iters)"
  note: "preallocates and then appends"
- style: stack_overflow_mix
  part: gradient_descent
  line: 42
  was: "    for i in range(1, num_iters + 1):"
  now: "    for i in range(1, num_iters):"
  note: "one step short"
- style: stack_overflow_mix
  part: gradient_descent
  line: 44
  was: "        params -= step * r.dot(X)"
  now: "        params = step * r.dot(X)"
  note: "overwrites the weights"
- style: stack_overflow_mix
  part: gradient_descent
  line: 46
  was: "        J_history = np.append(J_history, J)"
  now: "        np.append(J_history, J)"
  note: "result of append dropped"
- style: stack_overflow_mix
  part: normal_equation
  line: 57
  was: "    return solve(L.T, z)"
  now: "    return solve(L, z)"
  note: "missing transpose"
