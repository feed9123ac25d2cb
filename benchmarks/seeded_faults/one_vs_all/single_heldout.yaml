# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is not for tuning the fault localiser.
- style: bold_driver
  part: sigmoid
  line: 5
  was: "    return 1 / (1 + np.e ** (-z))"
  now: "    return 1 / (1 + np.e * (-z))"
  note: "times for power"
- style: bold_driver
  part: sigmoid
  line: 5
  was: "    return 1 / (1 + np.e ** (-z))"
  now: "    return 1 / 1 + np.e ** (-z)"
  note: "brackets missing"
- style: bold_driver
  part: sigmoid
  line: 5
  was: "    return 1 / (1 + np.e ** (-z))"
  now: "    return 1 / (1 + np.e ** z)"
  note: "exponent sign lost"
- style: bold_driver
  part: lr_cost_function
  line: 12
  was: "        theta = theta[:, 0]"
  now: "        theta = theta[0, :]"
  note: "first row instead of the column"
- style: bold_driver
  part: lr_cost_function
  line: 13
  was: "    if y.ndim == 2:"
  now: "    if theta.ndim == 2:"
  note: "copied test checks the wrong array"
- style: bold_driver
  part: lr_cost_function
  line: 17
  was: "    part1 = np.dot(y, np.log(h))"
  now: "    part1 = np.dot(y, np.log10(h))"
  note: "base ten log"
- style: bold_driver
  part: lr_cost_function
  line: 18
  was: "    part2 = np.dot(1 - y, np.log(1 - h))"
  now: "    part2 = np.dot(1 - y, np.log(h))"
  note: "copied term not edited"
- style: bold_driver
  part: lr_cost_function
  line: 19
  was: "    J = -(part1 + part2) / m"
  now: "    J = (-part1 + part2) / m"
  note: "minus applies to one term"
- style: bold_driver
  part: lr_cost_function
  line: 24
  was: "    for j in range(1, len(theta)):"
  now: "    for j in range(len(theta)):"
  note: "intercept penalised"
- style: bold_driver
  part: lr_cost_function
  line: 24
  was: "    for j in range(1, len(theta)):"
  now: "    for j in range(1, len(theta) - 1):"
  note: "last weight skipped"
- style: bold_driver
  part: lr_cost_function
  line: 25
  was: "        J += lambda_ / (2 * m) * theta[j] ** 2"
  now: "        J = lambda_ / (2 * m) * theta[j] ** 2"
  note: "overwrites the cost"
- style: bold_driver
  part: lr_cost_function
  line: 25
  was: "        J += lambda_ / (2 * m) * theta[j] ** 2"
  now: "        J += lambda_ / (2 * m) * theta[j] * 2"
  note: "doubled instead of squared"
- style: bold_driver
  part: lr_cost_function
  line: 26
  was: "        grad[j] += lambda_ / m * theta[j]"
  now: "        grad[j] += lambda_ / m * grad[j]"
  note: "penalises the gradient itself"
- style: bold_driver
  part: one_vs_all
  line: 33
  was: "    X1 = np.ones((m, n + 1))"
  now: "    X1 = np.zeros((m, n + 1))"
  note: "bias column stays zero"
- style: bold_driver
  part: one_vs_all
  line: 35
  was: "    all_theta = np.zeros((num_labels, n + 1))"
  now: "    all_theta = np.zeros((num_labels, n + 1), dtype=int)"
  note: "integer result truncates"
- style: bold_driver
  part: one_vs_all
  line: 38
  was: "        yc = (y == c).astype(float)"
  now: "        yc = (y >= c).astype(float)"
  note: "wrong comparison"
- style: bold_driver
  part: one_vs_all
  line: 45
  was: "            new_cost, new_grad = lr_cost_function(trial, X1, yc, lambda_)"
  now: "            new_cost, new_grad = lr_cost_function(theta, X1, yc, lambda_)"
  note: "evaluates the old point"
- style: bold_driver
  part: one_vs_all
  line: 46
  was: "            if new_cost < cost:"
  now: "            if new_cost > cost:"
  note: "accepts worse steps"
- style: bold_driver
  part: one_vs_all
  line: 47
  was: "                theta, cost, grad = trial, new_cost, new_grad"
  now: "                theta, cost, grad = trial, new_cost, grad"
  note: "gradient never refreshed"
- style: bold_driver
  part: one_vs_all
  line: 51
  was: "            if np.linalg.norm(grad) < 1e-4:"
  now: "            if np.linalg.norm(grad) < 1e4:"
  note: "minus lost in the tolerance"
- style: bold_driver
  part: one_vs_all
  line: 53
  was: "        all_theta[c] = theta"
  now: "    all_theta[c] = theta"
  note: "dedented out of the loop"
- style: bold_driver
  part: predict_one_vs_all
  line: 61
  was: "    X1[:, 1:] = X"
  now: "    X1[:, :-1] = X"
  note: "features placed first"
- style: bold_driver
  part: predict_one_vs_all
  line: 62
  was: "    p = np.zeros(m, dtype=int)"
  now: "    p = np.zeros((m, 1), dtype=int)"
  note: "column result"
- style: bold_driver
  part: predict_one_vs_all
  line: 65
  was: "        p[i] = np.argmax(probs)"
  now: "        p[i] = np.argmax(probs) + 1"
  note: "one-based label"
- style: dataset_object
  part: sigmoid
  line: 8
  was: "    z = np.asarray(z, dtype=float)"
  now: "    z = np.asarray(z, dtype=int)"
  note: "truncates the scores"
- style: dataset_object
  part: sigmoid
  line: 9
  was: "    small = np.exp(-np.abs(z))"
  now: "    small = np.exp(np.abs(-z))"
  note: "minus inside abs"
- style: dataset_object
  part: sigmoid
  line: 10
  was: "    top = np.where(z >= 0, 1.0, small)"
  now: "    top = np.where(z <= 0, 1.0, small)"
  note: "branches swapped"
- style: dataset_object
  part: sigmoid
  line: 11
  was: "    return top / (1.0 + small)"
  now: "    return top / (1.0 + top)"
  note: "wrong variable below"
- style: dataset_object
  part: lr_cost_function
  line: 24
  was: "        return len(self.inputs)"
  now: "        return len(self.inputs[0])"
  note: "length of a row"
- style: dataset_object
  part: lr_cost_function
  line: 27
  was: "        return sigmoid(self.inputs @ weights)"
  now: "        sigmoid(self.inputs @ weights)"
  note: "return forgotten"
- style: dataset_object
  part: lr_cost_function
  line: 31
  was: "        correct = np.where(self.answers == 1, yes, 1 - yes)"
  now: "        correct = np.where(self.answers == 0, yes, 1 - yes)"
  note: "classes swapped"
- style: dataset_object
  part: lr_cost_function
  line: 32
  was: "        misfit = -np.mean(np.log(correct))"
  now: "        misfit = -np.mean(np.log2(correct))"
  note: "bits instead of nats"
- style: dataset_object
  part: lr_cost_function
  line: 33
  was: "        size = np.linalg.norm(weights[1:]) ** 2"
  now: "        size = np.linalg.norm(weights[1:])"
  note: "norm not squared"
- style: dataset_object
  part: lr_cost_function
  line: 33
  was: "        size = np.linalg.norm(weights[1:]) ** 2"
  now: "        size = np.linalg.norm(weights[1]) ** 2"
  note: "colon missing"
- style: dataset_object
  part: lr_cost_function
  line: 34
  was: "        return misfit + self.strength * size / self.count / 2"
  now: "        return misfit + self.strength * size / self.count * 2"
  note: "doubled instead of halved"
- style: dataset_object
  part: lr_cost_function
  line: 37
  was: "        errors = self.confidence(weights) - self.answers"
  now: "        errors = self.inputs @ weights - self.answers"
  note: "linear regression error"
- style: dataset_object
  part: lr_cost_function
  line: 39
  was: "        total[1:] += self.strength * weights[1:]"
  now: "        total[1:] = self.strength * weights[1:]"
  note: "overwrites the data term"
- style: dataset_object
  part: lr_cost_function
  line: 39
  was: "        total[1:] += self.strength * weights[1:]"
  now: "        total[1:] += weights[1:]"
  note: "lambda forgotten"
- style: dataset_object
  part: lr_cost_function
  line: 44
  was: "    task = BinaryTask(X, y.reshape(-1), lambda_)"
  now: "    task = BinaryTask(X, y.T, lambda_)"
  note: "transpose does not flatten"
- style: dataset_object
  part: lr_cost_function
  line: 46
  was: "    return task.cost(weights), task.gradient(weights).reshape(theta.shape)"
  now: "    return task.cost(weights), task.gradient(weights).reshape(-1, 1)"
  note: "always a column"
- style: dataset_object
  part: one_vs_all
  line: 51
  was: "    return np.concatenate([ones, table], axis=1)"
  now: "    return np.concatenate([ones, table], axis=0)"
  note: "joined along rows"
- style: dataset_object
  part: one_vs_all
  line: 55
  was: "    inputs = prepend_ones(X)"
  now: "    inputs = X"
  note: "ones column forgotten"
- style: dataset_object
  part: one_vs_all
  line: 57
  was: "    for label in range(num_labels):"
  now: "    for label in range(num_labels - 1):"
  note: "last class skipped"
- style: dataset_object
  part: one_vs_all
  line: 58
  was: "        answers = (y.reshape(-1) == label) * 1.0"
  now: "        answers = (y.reshape(-1) == 1) * 1.0"
  note: "fixed label"
- style: dataset_object
  part: one_vs_all
  line: 61
  was: "        best, _, _ = fmin_l_bfgs_b(task.cost, guess, fprime=task.gradient)"
  now: "        _, best, _ = fmin_l_bfgs_b(task.cost, guess, fprime=task.gradient)"
  note: "takes the cost from the tuple"
- style: dataset_object
  part: one_vs_all
  line: 62
  was: "        fitted[label] = best"
  now: "        fitted[label] = guess"
  note: "stores the starting point"
- style: dataset_object
  part: predict_one_vs_all
  line: 68
  was: "    ranking = np.argsort(-scores, axis=1, kind=\"stable\")"
  now: "    ranking = np.argsort(scores, axis=1, kind=\"stable\")"
  note: "ascending order"
- style: dataset_object
  part: predict_one_vs_all
  line: 69
  was: "    return ranking[:, 0]"
  now: "    return ranking[0]"
  note: "first example only"
- style: feature_loop
  part: sigmoid
  line: 9
  was: "    out = np.empty(values.shape)"
  now: "    out = np.empty(len(values))"
  note: "only the first dimension"
- style: feature_loop
  part: sigmoid
  line: 12
  was: "            out[where] = 1 / (1 + math.exp(-v))"
  now: "            out[where] = 1 / (1 + math.exp(v))"
  note: "sign lost in one branch"
- style: feature_loop
  part: sigmoid
  line: 14
  was: "            out[where] = math.exp(v) / (1 + math.exp(v))"
  now: "            out[where] = 1 / (1 + math.exp(v))"
  note: "numerator copied from above"
- style: feature_loop
  part: sigmoid
  line: 15
  was: "    return out"
  now: "        return out"
  note: "return inside the loop"
- style: feature_loop
  part: lr_cost_function
  line: 20
  was: "    th = [float(v) for v in theta.flat]"
  now: "    th = [int(v) for v in theta.flat]"
  note: "weights truncated"
- style: feature_loop
  part: lr_cost_function
  line: 24
  was: "    score = np.zeros(rows)"
  now: "    score = np.ones(rows)"
  note: "sum starts at one"
- style: feature_loop
  part: lr_cost_function
  line: 25
  was: "    for j in range(cols):"
  now: "    for j in range(1, cols):"
  note: "intercept left out of the score"
- style: feature_loop
  part: lr_cost_function
  line: 26
  was: "        score += th[j] * X[:, j]"
  now: "        score = th[j] * X[:, j]"
  note: "keeps the last feature only"
- style: feature_loop
  part: lr_cost_function
  line: 29
  was: "    ones_cost = -np.log(hyp[labels == 1]).sum()"
  now: "    ones_cost = -np.log(hyp).sum()"
  note: "mask missing"
- style: feature_loop
  part: lr_cost_function
  line: 30
  was: "    zeros_cost = -np.log1p(-hyp[labels == 0]).sum()"
  now: "    zeros_cost = -np.log1p(hyp[labels == 0]).sum()"
  note: "sign inside log1p"
- style: feature_loop
  part: lr_cost_function
  line: 31
  was: "    squares = sum(v * v for v in th[1:])"
  now: "    squares = sum(v * v for v in th)"
  note: "intercept penalised"
- style: feature_loop
  part: lr_cost_function
  line: 32
  was: "    J = (ones_cost + zeros_cost) / rows + lambda_ * squares / (2 * rows)"
  now: "    J = ones_cost + zeros_cost / rows + lambda_ * squares / (2 * rows)"
  note: "only one term averaged"
- style: feature_loop
  part: lr_cost_function
  line: 36
  was: "        d = np.mean((hyp - labels) * X[:, j])"
  now: "        d = np.mean(hyp - labels * X[:, j])"
  note: "brackets missing"
- style: feature_loop
  part: lr_cost_function
  line: 36
  was: "        d = np.mean((hyp - labels) * X[:, j])"
  now: "        d = np.mean((hyp - labels) * X[j])"
  note: "row instead of column"
- style: feature_loop
  part: lr_cost_function
  line: 37
  was: "        if j > 0:"
  now: "        if j > 1:"
  note: "first weight unpenalised"
- style: feature_loop
  part: lr_cost_function
  line: 38
  was: "            d += lambda_ * th[j] / rows"
  now: "            d += lambda_ * th[j] / cols"
  note: "wrong count"
- style: feature_loop
  part: lr_cost_function
  line: 39
  was: "        partials.append(d)"
  now: "            partials.append(d)"
  note: "indented under the if"
- style: feature_loop
  part: one_vs_all
  line: 51
  was: "        wanted[y.flatten() == digit] = 1"
  now: "        wanted[y == digit] = 1"
  note: "column mask"
- style: feature_loop
  part: one_vs_all
  line: 52
  was: "        extra = (with_bias, wanted, lambda_)"
  now: "        extra = (with_bias, wanted, lambda_ / rows)"
  note: "penalty scaled twice"
- style: feature_loop
  part: one_vs_all
  line: 54
  was: "        table[:, digit] = found[\"x\"]"
  now: "        table[:, digit] = found[\"fun\"]"
  note: "stores the cost"
- style: feature_loop
  part: one_vs_all
  line: 56
  was: "    return table.T"
  now: "    return table"
  note: "not transposed back"
- style: feature_loop
  part: predict_one_vs_all
  line: 62
  was: "    record = np.full(rows, -np.inf)"
  now: "    record = np.full(rows, 0.0)"
  note: "negative scores never win"
- style: feature_loop
  part: predict_one_vs_all
  line: 65
  was: "        better = score > record"
  now: "        better = score > 0"
  note: "threshold instead of the best so far"
- style: feature_loop
  part: predict_one_vs_all
  line: 67
  was: "        record = np.maximum(record, score)"
  now: "        record = score"
  note: "compares with the last class only"
- style: german_homework
  part: sigmoid
  line: 8
  was: "    nenner = 1.0 + np.exp(-z)"
  now: "    nenner = 1.0 + np.exp(z)"
  note: "exponent sign lost"
- style: german_homework
  part: sigmoid
  line: 8
  was: "    nenner = 1.0 + np.exp(-z)"
  now: "    nenner = 1.0 - np.exp(-z)"
  note: "minus in the denominator"
- style: german_homework
  part: sigmoid
  line: 9
  was: "    return 1.0 / nenner"
  now: "    return nenner"
  note: "reciprocal forgotten"
- style: german_homework
  part: lr_cost_function
  line: 14
  was: "    rest = gewichte[1:]"
  now: "    rest = gewichte[2:]"
  note: "one-based slice start"
- style: german_homework
  part: lr_cost_function
  line: 15
  was: "    wert = lambda_ * np.sum(rest**2) / (2 * anzahl)"
  now: "    wert = lambda_ * np.sum(rest**2) / 2 * anzahl"
  note: "brackets missing in the divisor"
- style: german_homework
  part: lr_cost_function
  line: 15
  was: "    wert = lambda_ * np.sum(rest**2) / (2 * anzahl)"
  now: "    wert = lambda_ * np.sum(rest) ** 2 / (2 * anzahl)"
  note: "square of the sum"
- style: german_homework
  part: lr_cost_function
  line: 16
  was: "    ableitung = np.append(0.0, lambda_ * rest / anzahl)"
  now: "    ableitung = np.append(lambda_ * rest / anzahl, 0.0)"
  note: "zero appended at the wrong end"
- style: german_homework
  part: lr_cost_function
  line: 16
  was: "    ableitung = np.append(0.0, lambda_ * rest / anzahl)"
  now: "    ableitung = np.append(0.0, lambda_ * rest)"
  note: "penalty gradient not divided by m"
- style: german_homework
  part: lr_cost_function
  line: 21
  was: "    anzahl = X.shape[0]"
  now: "    anzahl = X.shape[1]"
  note: "counts features"
- style: german_homework
  part: lr_cost_function
  line: 23
  was: "    ziel = y.flatten()"
  now: "    ziel = y"
  note: "column labels not flattened"
- style: german_homework
  part: lr_cost_function
  line: 25
  was: "    prognose = sigmoid(X.dot(gewichte))"
  now: "    prognose = X.dot(gewichte)"
  note: "sigmoid forgotten"
- style: german_homework
  part: lr_cost_function
  line: 26
  was: "    verlust = -ziel * np.log(prognose) - (1 - ziel) * np.log(1 - prognose)"
  now: "    verlust = -ziel * np.log(prognose) + (1 - ziel) * np.log(1 - prognose)"
  note: "sign of the second term"
- style: german_homework
  part: lr_cost_function
  line: 26
  was: "    verlust = -ziel * np.log(prognose) - (1 - ziel) * np.log(1 - prognose)"
  now: "    verlust = -ziel * np.log(prognose) - (1 - ziel) * (1 - np.log(prognose))"
  note: "one minus the log"
- style: german_homework
  part: lr_cost_function
  line: 27
  was: "    strafe, strafe_abl = strafterm(gewichte, lambda_, anzahl)"
  now: "    strafe, strafe_abl = strafterm(gewichte, anzahl, lambda_)"
  note: "arguments swapped"
- style: german_homework
  part: lr_cost_function
  line: 29
  was: "    kosten = verlust.mean() + strafe"
  now: "    kosten = verlust.sum() + strafe"
  note: "sum for mean"
- style: german_homework
  part: lr_cost_function
  line: 30
  was: "    gradient = X.T.dot(prognose - ziel) / anzahl + strafe_abl"
  now: "    gradient = X.T.dot(ziel - prognose) / anzahl + strafe_abl"
  note: "error reversed"
- style: german_homework
  part: lr_cost_function
  line: 31
  was: "    return kosten, gradient.reshape(theta.shape)"
  now: "    return kosten, gradient.reshape(gewichte.shape)"
  note: "shape of the flattened copy"
- style: german_homework
  part: one_vs_all
  line: 36
  was: "    X_erweitert = np.insert(X, 0, 1.0, axis=1)"
  now: "    X_erweitert = np.insert(X, 1, 0.0, axis=1)"
  note: "position and value swapped"
- style: german_homework
  part: one_vs_all
  line: 39
  was: "    for klasse in range(num_labels):"
  now: "    for klasse in range(1, num_labels):"
  note: "first class skipped"
- style: german_homework
  part: one_vs_all
  line: 40
  was: "        ziel = np.where(y == klasse, 1.0, 0.0)"
  now: "        ziel = np.where(y == klasse, 0.0, 1.0)"
  note: "targets inverted"
- style: german_homework
  part: one_vs_all
  line: 41
  was: "        start = np.zeros(merkmale + 1)"
  now: "        start = np.zeros(merkmale)"
  note: "no room for the intercept"
- style: german_homework
  part: one_vs_all
  line: 45
  was: "            args=(X_erweitert, ziel, lambda_),"
  now: "            args=(X_erweitert, y, lambda_),"
  note: "raw labels passed"
- style: german_homework
  part: predict_one_vs_all
  line: 55
  was: "    X_erweitert = np.insert(X, 0, 1.0, axis=1)"
  now: "    X_erweitert = np.insert(X, 0, 1.0)"
  note: "insert without an axis flattens"
- style: german_homework
  part: predict_one_vs_all
  line: 57
  was: "    return punkte.argmax(axis=1)"
  now: "    return punkte.argmax(axis=0)"
  note: "wrong axis"
- style: hessian_products
  part: sigmoid
  line: 10
  was: "    return special.expit(z)"
  now: "    return special.logit(z)"
  note: "inverse function"
- style: hessian_products
  part: sigmoid
  line: 10
  was: "    return special.expit(z)"
  now: "    return special.expit(-z)"
  note: "negates although expit does"
- style: hessian_products
  part: lr_cost_function
  line: 14
  was: "    out = np.array(v, dtype=float)"
  now: "    out = np.asarray(v, dtype=float)"
  note: "no copy, so the input changes"
- style: hessian_products
  part: lr_cost_function
  line: 15
  was: "    out[0] = 0"
  now: "    out[-1] = 0"
  note: "wrong end zeroed"
- style: hessian_products
  part: lr_cost_function
  line: 15
  was: "    out[0] = 0"
  now: "    out[1:] = 0"
  note: "zeroes the other weights"
- style: hessian_products
  part: lr_cost_function
  line: 16
  was: "    return out"
  now: "    return v"
  note: "returns the original"
- style: hessian_products
  part: lr_cost_function
  line: 20
  was: "    coef, target = theta.ravel(), y.ravel()"
  now: "    coef, target = theta.ravel(), y.ravel"
  note: "method not called"
- style: hessian_products
  part: lr_cost_function
  line: 22
  was: "    proba = sigmoid(X @ coef)"
  now: "    proba = sigmoid(X) @ coef"
  note: "sigmoid before the product"
- style: hessian_products
  part: lr_cost_function
  line: 25
  was: "    log_lik = special.xlogy(target, proba) + special.xlogy(1 - target, 1 - proba)"
  now: "    log_lik = special.xlogy(proba, target) + special.xlogy(1 - target, 1 - proba)"
  note: "arguments swapped"
- style: hessian_products
  part: lr_cost_function
  line: 25
  was: "    log_lik = special.xlogy(target, proba) + special.xlogy(1 - target, 1 - proba)"
  now: "    log_lik = special.xlogy(target, proba) + special.xlogy(target - 1, 1 - proba)"
  note: "complement reversed"
- style: hessian_products
  part: lr_cost_function
  line: 27
  was: "    loss += lambda_ * np.square(shrunk).sum() / (2 * n_samples)"
  now: "    loss += lambda_ * np.abs(shrunk).sum() / (2 * n_samples)"
  note: "absolute value for square"
- style: hessian_products
  part: lr_cost_function
  line: 27
  was: "    loss += lambda_ * np.square(shrunk).sum() / (2 * n_samples)"
  now: "    loss += lambda_ * np.square(shrunk).mean() / (2 * n_samples)"
  note: "mean of the squares"
- style: hessian_products
  part: lr_cost_function
  line: 29
  was: "    grad = np.average(X * (proba - target)[:, None], axis=0)"
  now: "    grad = np.average(X * (proba - target)[:, None])"
  note: "averages everything"
- style: hessian_products
  part: lr_cost_function
  line: 29
  was: "    grad = np.average(X * (proba - target)[:, None], axis=0)"
  now: "    grad = np.average(X * (proba - target), axis=0)"
  note: "new axis missing"
- style: hessian_products
  part: lr_cost_function
  line: 30
  was: "    grad += lambda_ * shrunk / n_samples"
  now: "    grad += lambda_ * coef / n_samples"
  note: "intercept penalised in the gradient"
- style: hessian_products
  part: one_vs_all
  line: 37
  was: "    return (X.T @ (curvature * (X @ v)) + lambda_ * _without_bias(v)) / len(X)"
  now: "    return (X @ (curvature * (X @ v)) + lambda_ * _without_bias(v)) / len(X)"
  note: "transpose missing"
- style: hessian_products
  part: one_vs_all
  line: 42
  was: "        partial(lr_cost_function, X=X, y=target, lambda_=lambda_),"
  now: "        partial(lr_cost_function, X=X, y=target, lambda_=0),"
  note: "penalty switched off"
- style: hessian_products
  part: one_vs_all
  line: 43
  was: "        x0=np.zeros(X.shape[1]),"
  now: "        x0=np.zeros(X.shape[0]),"
  note: "one weight per example"
- style: hessian_products
  part: one_vs_all
  line: 44
  was: "        jac=True,"
  now: "        jac=False,"
  note: "gradient not declared"
- style: hessian_products
  part: one_vs_all
  line: 48
  was: "    return result.x"
  now: "    return result.jac"
  note: "returns the gradient"
- style: hessian_products
  part: one_vs_all
  line: 53
  was: "    indicators = np.equal.outer(np.arange(num_labels), y.ravel()).astype(float)"
  now: "    indicators = np.equal.outer(np.arange(y.max()), y.ravel()).astype(float)"
  note: "largest label taken for the count"
- style: hessian_products
  part: one_vs_all
  line: 54
  was: "    return np.stack([_fit_binary(X_aug, row, lambda_) for row in indicators])"
  now: "    return np.stack([_fit_binary(X_aug, row) for row in indicators])"
  note: "default penalty used"
- style: hessian_products
  part: predict_one_vs_all
  line: 58
  was: "    intercepts, coefs = all_theta[:, 0], all_theta[:, 1:]"
  now: "    intercepts, coefs = all_theta[0, 0], all_theta[:, 1:]"
  note: "one intercept for all classes"
- style: hessian_products
  part: predict_one_vs_all
  line: 59
  was: "    decision = X @ coefs.T + intercepts"
  now: "    decision = X @ coefs.T"
  note: "intercepts ignored"
- style: irls_textbook
  part: sigmoid
  line: 8
  was: "    return np.reciprocal(1.0 + np.exp(np.negative(z)))"
  now: "    return np.reciprocal(1.0 + np.negative(np.exp(z)))"
  note: "negation outside exp"
- style: irls_textbook
  part: sigmoid
  line: 8
  was: "    return np.reciprocal(1.0 + np.exp(np.negative(z)))"
  now: "    return np.reciprocal(1.0) + np.exp(np.negative(z))"
  note: "bracket closed early"
- style: irls_textbook
  part: one_vs_all
  line: 13
  was: "    return np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)"
  now: "    return np.pad(X, ((0, 0), (0, 1)), constant_values=1.0)"
  note: "pads on the right"
- style: irls_textbook
  part: one_vs_all
  line: 13
  was: "    return np.pad(X, ((0, 0), (1, 0)), constant_values=1.0)"
  now: "    return np.pad(X, ((0, 0), (1, 0)))"
  note: "pads with zeros"
- style: irls_textbook
  part: lr_cost_function
  line: 18
  was: "    R = strength * np.eye(size)"
  now: "    R = strength * np.ones((size, size))"
  note: "ones for the identity"
- style: irls_textbook
  part: lr_cost_function
  line: 19
  was: "    R[0, 0] = 0.0"
  now: "    R[0, 0] == 0.0"
  note: "comparison for assignment"
- style: irls_textbook
  part: lr_cost_function
  line: 19
  was: "    R[0, 0] = 0.0"
  now: "    R[1, 1] = 0.0"
  note: "one-based index"
- style: irls_textbook
  part: lr_cost_function
  line: 26
  was: "    t = y.reshape(N)"
  now: "    t = y.reshape(N, 1)"
  note: "labels made a column"
- style: irls_textbook
  part: lr_cost_function
  line: 27
  was: "    R = ridge_matrix(M, lambda_)"
  now: "    R = ridge_matrix(M, lambda_ / N)"
  note: "divided by m twice"
- style: irls_textbook
  part: lr_cost_function
  line: 30
  was: "    likelihood = p**t * (1 - p) ** (1 - t)"
  now: "    likelihood = p**t + (1 - p) ** (1 - t)"
  note: "factors added"
- style: irls_textbook
  part: lr_cost_function
  line: 30
  was: "    likelihood = p**t * (1 - p) ** (1 - t)"
  now: "    likelihood = p*t * (1 - p) ** (1 - t)"
  note: "times for power"
- style: irls_textbook
  part: lr_cost_function
  line: 31
  was: "    energy = -np.log(likelihood).sum() + w @ R @ w / 2"
  now: "    energy = np.log(likelihood).sum() + w @ R @ w / 2"
  note: "minus sign lost"
- style: irls_textbook
  part: lr_cost_function
  line: 31
  was: "    energy = -np.log(likelihood).sum() + w @ R @ w / 2"
  now: "    energy = -np.log(likelihood.sum()) + w @ R @ w / 2"
  note: "log of the sum"
- style: irls_textbook
  part: lr_cost_function
  line: 32
  was: "    slope = np.matmul(X.T, p - t) + R @ w"
  now: "    slope = np.matmul(X, p - t) + R @ w"
  note: "transpose missing"
- style: irls_textbook
  part: lr_cost_function
  line: 32
  was: "    slope = np.matmul(X.T, p - t) + R @ w"
  now: "    slope = np.matmul(X.T, p - t)"
  note: "penalty gradient missing"
- style: irls_textbook
  part: lr_cost_function
  line: 34
  was: "    return energy / N, slope.reshape(theta.shape) / N"
  now: "    return energy / N, slope.reshape(theta.shape)"
  note: "gradient not averaged"
- style: irls_textbook
  part: one_vs_all
  line: 37
  was: "def irls(Phi, t, lambda_, sweeps=25):"
  now: "def irls(Phi, t, lambda_, sweeps=1):"
  note: "a single sweep left from debugging"
- style: irls_textbook
  part: one_vs_all
  line: 44
  was: "        lhs = (Phi.T * r) @ Phi + R"
  now: "        lhs = (Phi.T * r) @ Phi"
  note: "penalty left out of the system"
- style: irls_textbook
  part: one_vs_all
  line: 45
  was: "        rhs = Phi.T @ (r * a + t - p)"
  now: "        rhs = Phi.T @ (r * a + p - t)"
  note: "residual reversed"
- style: irls_textbook
  part: one_vs_all
  line: 46
  was: "        w = solve(lhs, rhs)"
  now: "        w += solve(lhs, rhs)"
  note: "new weights treated as a step"
- style: irls_textbook
  part: one_vs_all
  line: 52
  was: "    T = np.eye(num_labels)[y.reshape(-1).astype(int)]"
  now: "    T = np.eye(num_labels)[y.reshape(-1).astype(int) - 1]"
  note: "labels shifted by one"
- style: irls_textbook
  part: one_vs_all
  line: 53
  was: "    W = [irls(Phi, T[:, k], lambda_) for k in range(num_labels)]"
  now: "    W = [irls(Phi, T[k], lambda_) for k in range(num_labels)]"
  note: "row instead of column"
- style: irls_textbook
  part: predict_one_vs_all
  line: 58
  was: "    activations = np.inner(design(X), all_theta)"
  now: "    activations = np.dot(design(X), all_theta)"
  note: "dot needs a transpose"
- style: irls_textbook
  part: predict_one_vs_all
  line: 59
  was: "    return activations.argmax(1)"
  now: "    return activations.argmin(1)"
  note: "least confident label"
- style: italian_flat_joint
  part: sigmoid
  line: 10
  was: "    return (1.0 + np.exp(-z)) ** -1"
  now: "    return (1.0 + np.exp(-z)) * -1"
  note: "times for power"
- style: italian_flat_joint
  part: sigmoid
  line: 10
  was: "    return (1.0 + np.exp(-z)) ** -1"
  now: "    return (1.0 + np.exp(-1) * z) ** -1"
  note: "variable outside exp"
- style: italian_flat_joint
  part: lr_cost_function
  line: 14
  was: "    return -(p * np.log(q) + (1 - p) * np.log(1 - q))"
  now: "    return -(p * np.log(q) + 1 - p * np.log(1 - q))"
  note: "brackets missing"
- style: italian_flat_joint
  part: lr_cost_function
  line: 14
  was: "    return -(p * np.log(q) + (1 - p) * np.log(1 - q))"
  now: "    return -(p * np.log(q) + (1 - p) * np.log(q - 1))"
  note: "log of a negative number"
- style: italian_flat_joint
  part: lr_cost_function
  line: 19
  was: "    pesi = theta.reshape(n)"
  now: "    pesi = theta"
  note: "column weights not flattened"
- style: italian_flat_joint
  part: lr_cost_function
  line: 21
  was: "    penalizzati = np.arange(n) != 0"
  now: "    penalizzati = np.arange(n) == 0"
  note: "only the intercept is penalised"
- style: italian_flat_joint
  part: lr_cost_function
  line: 22
  was: "    fattore = lambda_ / m"
  now: "    fattore = lambda_ / n"
  note: "wrong count"
- style: italian_flat_joint
  part: lr_cost_function
  line: 22
  was: "    fattore = lambda_ / m"
  now: "    fattore = lambda_ * m"
  note: "multiplied by m"
- style: italian_flat_joint
  part: lr_cost_function
  line: 25
  was: "    costo = np.mean(entropia(etichette, stima))"
  now: "    costo = np.mean(entropia(stima, etichette))"
  note: "arguments swapped"
- style: italian_flat_joint
  part: lr_cost_function
  line: 26
  was: "    costo = costo + fattore / 2 * np.sum(pesi**2, where=penalizzati)"
  now: "    costo = costo - fattore / 2 * np.sum(pesi**2, where=penalizzati)"
  note: "penalty subtracted"
- style: italian_flat_joint
  part: lr_cost_function
  line: 26
  was: "    costo = costo + fattore / 2 * np.sum(pesi**2, where=penalizzati)"
  now: "    costo = costo + fattore / 2 * np.sum(pesi ^ 2, where=penalizzati)"
  note: "caret for power"
- style: italian_flat_joint
  part: lr_cost_function
  line: 27
  was: "    gradiente = np.tensordot(stima - etichette, X, axes=1) / m"
  now: "    gradiente = np.tensordot(stima - y, X, axes=1) / m"
  note: "unflattened labels"
- style: italian_flat_joint
  part: lr_cost_function
  line: 28
  was: "    gradiente = gradiente + fattore * pesi * penalizzati"
  now: "    gradiente = gradiente + fattore * pesi**2 * penalizzati"
  note: "square kept in the gradient"
- style: italian_flat_joint
  part: one_vs_all
  line: 33
  was: "    return np.block([np.ones((len(X), 1)), X])"
  now: "    return np.block([np.ones(len(X)), X])"
  note: "rank-1 ones"
- style: italian_flat_joint
  part: one_vs_all
  line: 38
  was: "    forma = (num_labels, dati.shape[1])"
  now: "    forma = (num_labels, X.shape[1])"
  note: "width without the ones"
- style: italian_flat_joint
  part: one_vs_all
  line: 40
  was: "    bersagli[y.ravel().astype(int), np.arange(len(dati))] = 1.0"
  now: "    bersagli[y.ravel().astype(int), :] = 1.0"
  note: "slice fills whole rows"
- style: italian_flat_joint
  part: one_vs_all
  line: 40
  was: "    bersagli[y.ravel().astype(int), np.arange(len(dati))] = 1.0"
  now: "    bersagli[y.astype(int), np.arange(len(dati))] = 1.0"
  note: "column index broadcasts"
- style: italian_flat_joint
  part: one_vs_all
  line: 44
  was: "        esiti = [lr_cost_function(r, dati, b, lambda_) for r, b in zip(W, bersagli, strict=True)]"
  now: "        esiti = [lr_cost_function(r, dati, b, lambda_) for b, r in zip(W, bersagli, strict=True)]"
  note: "loop names swapped"
- style: italian_flat_joint
  part: one_vs_all
  line: 45
  was: "        costi, gradienti = zip(*esiti, strict=True)"
  now: "        costi, gradienti = zip(esiti, strict=True)"
  note: "star missing"
- style: italian_flat_joint
  part: one_vs_all
  line: 49
  was: "    esito = minimize(obiettivo, inizio, jac=True, method=\"L-BFGS-B\", options=OPZIONI)"
  now: "    esito = minimize(obiettivo, inizio, method=\"L-BFGS-B\", options=OPZIONI)"
  note: "jac not declared"
- style: italian_flat_joint
  part: one_vs_all
  line: 50
  was: "    return esito.x.reshape(forma)"
  now: "    return esito.x.reshape(forma, order=\"F\")"
  note: "column-major reshape"
- style: italian_flat_joint
  part: predict_one_vs_all
  line: 54
  was: "    probabilita = sigmoid(aggiungi_uni(X) @ all_theta.T)"
  now: "    probabilita = sigmoid(X @ all_theta.T)"
  note: "ones column forgotten"
- style: italian_flat_joint
  part: predict_one_vs_all
  line: 54
  was: "    probabilita = sigmoid(aggiungi_uni(X) @ all_theta.T)"
  now: "    probabilita = np.round(sigmoid(aggiungi_uni(X) @ all_theta.T))"
  note: "rounds before choosing"
- style: italian_flat_joint
  part: predict_one_vs_all
  line: 55
  was: "    classi = np.arange(all_theta.shape[0])"
  now: "    classi = np.arange(1, all_theta.shape[0] + 1)"
  note: "one-based classes"
- style: nesterov_lookahead
  part: sigmoid
  line: 9
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * (1 + np.tanh(z))"
  note: "half lost inside tanh"
- style: nesterov_lookahead
  part: sigmoid
  line: 9
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * 1 + np.tanh(z / 2)"
  note: "brackets missing"
- style: nesterov_lookahead
  part: sigmoid
  line: 9
  was: "    return 0.5 * (1 + np.tanh(z / 2))"
  now: "    return 0.5 * (1 + np.tan(z / 2))"
  note: "tan for tanh"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 15
  was: "    m = t.size"
  now: "    m = X.size"
  note: "size of the whole matrix"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 17
  was: "    s = X @ w"
  now: "    s = X * w"
  note: "elementwise product"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 18
  was: "    data_term = np.sum(np.logaddexp(0, s) - t * s)"
  now: "    data_term = np.sum(np.logaddexp(0, -s) - t * s)"
  note: "sign of the score"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 19
  was: "    w_reg = np.r_[0.0, w[1:]]"
  now: "    w_reg = np.r_[1.0, w[1:]]"
  note: "one in the intercept slot"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 19
  was: "    w_reg = np.r_[0.0, w[1:]]"
  now: "    w_reg = np.r_[0.0, w[:-1]]"
  note: "drops the last weight, not the first"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 21
  was: "    J = (data_term + 0.5 * lambda_ * (w_reg @ w_reg)) / m"
  now: "    J = (data_term + lambda_ * (w_reg @ w_reg)) / m"
  note: "half missing"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 21
  was: "    J = (data_term + 0.5 * lambda_ * (w_reg @ w_reg)) / m"
  now: "    J = (data_term + 0.5 * lambda_ * (w @ w)) / m"
  note: "intercept penalised in the cost"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 22
  was: "    g = ((sigmoid(s) - t) @ X + lambda_ * w_reg) / m"
  now: "    g = ((sigmoid(s - t)) @ X + lambda_ * w_reg) / m"
  note: "misplaced bracket"
- style: nesterov_lookahead
  part: lr_cost_function
  line: 22
  was: "    g = ((sigmoid(s) - t) @ X + lambda_ * w_reg) / m"
  now: "    g = ((sigmoid(s) - t) @ X - lambda_ * w_reg) / m"
  note: "penalty subtracted"
- style: nesterov_lookahead
  part: one_vs_all
  line: 28
  was: "    m, d = A.shape"
  now: "    d, m = A.shape"
  note: "shape unpacked backwards"
- style: nesterov_lookahead
  part: one_vs_all
  line: 33
  was: "        ahead = w + i / (i + 3) * (w - w_old)"
  now: "        ahead = w + i / (i + 3) * (w + w_old)"
  note: "sum instead of the last move"
- style: nesterov_lookahead
  part: one_vs_all
  line: 33
  was: "        ahead = w + i / (i + 3) * (w - w_old)"
  now: "        ahead = w + i / i + 3 * (w - w_old)"
  note: "brackets missing in the momentum"
- style: nesterov_lookahead
  part: one_vs_all
  line: 34
  was: "        g = lr_cost_function(ahead, A, t, lambda_)[1]"
  now: "        g = lr_cost_function(ahead, A, t, lambda_)[0]"
  note: "takes the cost for the gradient"
- style: nesterov_lookahead
  part: one_vs_all
  line: 35
  was: "        w_old, w = w, ahead - g / L"
  now: "        w_old, w = w, ahead + g / L"
  note: "climbs the cost"
- style: nesterov_lookahead
  part: one_vs_all
  line: 36
  was: "        if np.abs(g).max() < TOL:"
  now: "        if np.abs(g).max() > TOL:"
  note: "stopping test reversed"
- style: nesterov_lookahead
  part: one_vs_all
  line: 42
  was: "    A = np.c_[np.ones(len(X)), X]"
  now: "    A = np.c_[X, np.ones(len(X))]"
  note: "ones column last"
- style: nesterov_lookahead
  part: one_vs_all
  line: 45
  was: "        rows.append(nesterov(A, 1.0 * (y == k), lambda_))"
  now: "        rows.append(nesterov(A, 1.0 * (y == k + 1), lambda_))"
  note: "labels taken as one-based"
- style: nesterov_lookahead
  part: one_vs_all
  line: 46
  was: "    return np.vstack(rows)"
  now: "    return np.hstack(rows)"
  note: "rows joined end to end"
- style: nesterov_lookahead
  part: predict_one_vs_all
  line: 50
  was: "    A = np.c_[np.ones(len(X)), X]"
  now: "    A = np.c_[np.zeros(len(X)), X]"
  note: "zeros for the bias column"
- style: nesterov_lookahead
  part: predict_one_vs_all
  line: 51
  was: "    return np.argmax(all_theta @ A.T, axis=0)"
  now: "    return np.argmax(all_theta @ A.T)"
  note: "axis omitted"
- style: nesterov_lookahead
  part: predict_one_vs_all
  line: 51
  was: "    return np.argmax(all_theta @ A.T, axis=0)"
  now: "    return np.max(all_theta @ A.T, axis=0)"
  note: "score instead of the label"
- style: row_vectors
  part: sigmoid
  line: 6
  was: "    ez = np.exp(z)"
  now: "    ez = np.exp(-z)"
  note: "mixes the two formulas"
- style: row_vectors
  part: sigmoid
  line: 7
  was: "    return np.divide(ez, ez + 1)"
  now: "    return np.divide(ez + 1, ez)"
  note: "fraction upside down"
- style: row_vectors
  part: lr_cost_function
  line: 12
  was: "    Y = y.reshape(1, -1)  # 1 x m"
  now: "    Y = y.reshape(-1, 1)  # 1 x m"
  note: "column instead of row"
- style: row_vectors
  part: lr_cost_function
  line: 13
  was: "    m = Y.shape[1]"
  now: "    m = Y.shape[0]"
  note: "m is always one"
- style: row_vectors
  part: lr_cost_function
  line: 17
  was: "    logprobs = np.multiply(Y, np.log(A)) + np.multiply(1 - Y, np.log(1 - A))"
  now: "    logprobs = np.multiply(Y, np.log(Z)) + np.multiply(1 - Y, np.log(1 - A))"
  note: "log of the score"
- style: row_vectors
  part: lr_cost_function
  line: 17
  was: "    logprobs = np.multiply(Y, np.log(A)) + np.multiply(1 - Y, np.log(1 - A))"
  now: "    logprobs = np.multiply(Y, np.log(A)) + np.multiply(Y, np.log(1 - A))"
  note: "complement missing"
- style: row_vectors
  part: lr_cost_function
  line: 18
  was: "    cross_entropy = -1 / m * np.sum(logprobs)"
  now: "    cross_entropy = -1 // m * np.sum(logprobs)"
  note: "floor division"
- style: row_vectors
  part: lr_cost_function
  line: 19
  was: "    l2 = lambda_ / (2 * m) * np.sum(np.square(W[:, 1:]))"
  now: "    l2 = lambda_ / (2 * m) * np.sum(np.square(W[1:]))"
  note: "slices the rows"
- style: row_vectors
  part: lr_cost_function
  line: 19
  was: "    l2 = lambda_ / (2 * m) * np.sum(np.square(W[:, 1:]))"
  now: "    l2 = lambda_ / 2 * m * np.sum(np.square(W[:, 1:]))"
  note: "brackets missing"
- style: row_vectors
  part: lr_cost_function
  line: 21
  was: "    dZ = A - Y"
  now: "    dZ = (A - Y) * A * (1 - A)"
  note: "extra sigmoid derivative"
- style: row_vectors
  part: lr_cost_function
  line: 22
  was: "    dW = 1 / m * np.dot(dZ, X)"
  now: "    dW = 1 / (2 * m) * np.dot(dZ, X)"
  note: "half carried over from the cost"
- style: row_vectors
  part: lr_cost_function
  line: 23
  was: "    dW[:, 1:] = dW[:, 1:] + lambda_ / m * W[:, 1:]"
  now: "    dW[:, 1:] = dW[:, 1:] + lambda_ / m * np.sum(W[:, 1:])"
  note: "penalty gradient summed"
- style: row_vectors
  part: lr_cost_function
  line: 25
  was: "    return cross_entropy + l2, dW.reshape(theta.shape)"
  now: "    return dW.reshape(theta.shape), cross_entropy + l2"
  note: "results in the wrong order"
- style: row_vectors
  part: one_vs_all
  line: 33
  was: "        if np.max(np.abs(dW)) < 1e-6:"
  now: "        if np.max(dW) < 1e-6:"
  note: "abs missing in the stopping test"
- style: row_vectors
  part: one_vs_all
  line: 35
  was: "        move = -learning_rate * dW"
  now: "        move = learning_rate * dW"
  note: "moves uphill"
- style: row_vectors
  part: one_vs_all
  line: 36
  was: "        W = W + move"
  now: "        W = move"
  note: "old weights dropped"
- style: row_vectors
  part: one_vs_all
  line: 41
  was: "    return W"
  now: "        return W"
  note: "return inside the loop"
- style: row_vectors
  part: one_vs_all
  line: 45
  was: "    X = np.hstack((np.ones((X.shape[0], 1)), X))"
  now: "    X = np.vstack((np.ones((X.shape[0], 1)), X))"
  note: "wrong stack"
- style: row_vectors
  part: one_vs_all
  line: 46
  was: "    all_theta = np.empty((0, X.shape[1]))"
  now: "    all_theta = np.zeros((1, X.shape[1]))"
  note: "spare first row"
- style: row_vectors
  part: one_vs_all
  line: 48
  was: "        Y = (y == k).astype(int)"
  now: "        Y = (y != k).astype(int)"
  note: "targets inverted"
- style: row_vectors
  part: one_vs_all
  line: 50
  was: "        all_theta = np.append(all_theta, W, axis=0)"
  now: "        all_theta = np.append(W, all_theta, axis=0)"
  note: "rows in reverse order"
- style: row_vectors
  part: predict_one_vs_all
  line: 55
  was: "    b = all_theta[:, :1]  # K x 1"
  now: "    b = all_theta[:, 0]  # K x 1"
  note: "bias loses its axis"
- style: row_vectors
  part: predict_one_vs_all
  line: 56
  was: "    W = all_theta[:, 1:]  # K x n"
  now: "    W = all_theta[:, :-1]  # K x n"
  note: "wrong columns"
- style: row_vectors
  part: predict_one_vs_all
  line: 57
  was: "    Z = np.dot(W, X.T) + b"
  now: "    Z = np.dot(W, X.T) - b"
  note: "bias subtracted"
- style: sign_steps
  part: sigmoid
  line: 11
  was: "    neg = -1 * np.asarray(z)"
  now: "    neg = -1 + np.asarray(z)"
  note: "plus for times"
- style: sign_steps
  part: sigmoid
  line: 12
  was: "    bottom = np.exp(neg) + 1"
  now: "    bottom = np.exp(neg + 1)"
  note: "one inside exp"
- style: sign_steps
  part: sigmoid
  line: 13
  was: "    return 1 / bottom"
  now: "    return 1 // bottom"
  note: "floor division"
- style: sign_steps
  part: lr_cost_function
  line: 17
  was: "    return np.asarray(a).reshape((-1, 1))"
  now: "    return np.asarray(a)[:, np.newaxis]"
  note: "columns gain a third axis"
- style: sign_steps
  part: lr_cost_function
  line: 22
  was: "    num_examples = np.size(X, 0)"
  now: "    num_examples = np.size(X)"
  note: "axis missing"
- style: sign_steps
  part: lr_cost_function
  line: 23
  was: "    guess = sigmoid(X @ th)"
  now: "    guess = sigmoid(th.T @ X)"
  note: "formula copied from the slides"
- style: sign_steps
  part: lr_cost_function
  line: 25
  was: "    temp = th.copy()"
  now: "    temp = th"
  note: "alias changes theta"
- style: sign_steps
  part: lr_cost_function
  line: 26
  was: "    temp[0, 0] = 0"
  now: "    temp[0, 0] = 1"
  note: "one instead of zero"
- style: sign_steps
  part: lr_cost_function
  line: 28
  was: "    fit = truth.T @ np.log(guess) + (1 - truth).T @ np.log(1 - guess)"
  now: "    fit = truth.T @ np.log(guess) - (1 - truth).T @ np.log(1 - guess)"
  note: "sign between the terms"
- style: sign_steps
  part: lr_cost_function
  line: 28
  was: "    fit = truth.T @ np.log(guess) + (1 - truth).T @ np.log(1 - guess)"
  now: "    fit = truth.T @ np.log(guess) + (1 - truth).T @ np.log(1 - truth)"
  note: "log of the labels"
- style: sign_steps
  part: lr_cost_function
  line: 29
  was: "    decay = lambda_ * (temp.T @ temp) / 2"
  now: "    decay = lambda_ * (temp @ temp.T) / 2"
  note: "outer product"
- style: sign_steps
  part: lr_cost_function
  line: 29
  was: "    decay = lambda_ * (temp.T @ temp) / 2"
  now: "    decay = lambda_**2 * (temp.T @ temp) / 2"
  note: "lambda squared"
- style: sign_steps
  part: lr_cost_function
  line: 30
  was: "    J = (decay - fit).item() / num_examples"
  now: "    J = (fit - decay).item() / num_examples"
  note: "cost negated"
- style: sign_steps
  part: lr_cost_function
  line: 32
  was: "    grad = ((guess - truth) * X).sum(axis=0, keepdims=True).T"
  now: "    grad = ((guess - truth) * X).sum(axis=1, keepdims=True).T"
  note: "sums over features"
- style: sign_steps
  part: lr_cost_function
  line: 33
  was: "    grad = (grad + lambda_ * temp) / num_examples"
  now: "    grad = grad + lambda_ * temp / num_examples"
  note: "only the penalty is averaged"
- style: sign_steps
  part: lr_cost_function
  line: 34
  was: "    return J, grad if theta.ndim == 2 else grad[:, 0]"
  now: "    return J, grad if y.ndim == 2 else grad[:, 0]"
  note: "follows the shape of y"
- style: sign_steps
  part: one_vs_all
  line: 39
  was: "    steps = np.full(size, 0.1)"
  now: "    steps = np.full(0.1, size)"
  note: "arguments swapped"
- style: sign_steps
  part: one_vs_all
  line: 43
  was: "        flipped = current * previous < 0"
  now: "        flipped = current * previous > 0"
  note: "sign test reversed"
- style: sign_steps
  part: one_vs_all
  line: 45
  was: "        steps[flipped] *= SHRINK"
  now: "        steps[flipped] /= SHRINK"
  note: "grows instead of shrinking"
- style: sign_steps
  part: one_vs_all
  line: 47
  was: "        weights -= steps * np.sign(current)"
  now: "        weights += steps * np.sign(current)"
  note: "moves uphill"
- style: sign_steps
  part: one_vs_all
  line: 55
  was: "    padded = np.hstack([np.ones_like(as_column(y), dtype=float), X])"
  now: "    padded = np.hstack([np.zeros_like(as_column(y), dtype=float), X])"
  note: "bias column of zeros"
- style: sign_steps
  part: one_vs_all
  line: 58
  was: "        is_label = (y == label).astype(np.float64)"
  now: "        is_label = (y == num_labels).astype(np.float64)"
  note: "wrong variable compared"
- style: sign_steps
  part: predict_one_vs_all
  line: 65
  was: "    padded = np.hstack([np.ones((len(X), 1)), X])"
  now: "    padded = np.hstack([X, np.ones((len(X), 1))])"
  note: "ones column last"
- style: sign_steps
  part: predict_one_vs_all
  line: 66
  was: "    votes = (padded[:, np.newaxis, :] * all_theta).sum(axis=2)"
  now: "    votes = (padded[:, np.newaxis, :] * all_theta).sum(axis=1)"
  note: "sums over classes"
