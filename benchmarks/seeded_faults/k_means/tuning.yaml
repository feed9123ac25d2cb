# Model-labelled faults.
- style: step_by_step
  category: token
  part: compute_distances
  edits:
    - {line: 6, was: "    for j in range(centres.shape[0]):", now: "    for j in range(centres.shape[1]):", accepted_lines: [6]}
- style: step_by_step
  category: token
  part: compute_distances
  edits:
    - {line: 7, was: "        diff = X - centres[j]", now: "        diff = X + centres[j]", accepted_lines: [7]}
- style: step_by_step
  category: formula
  part: compute_distances
  edits:
    - {line: 8, was: "        D[:, j] = np.sum(diff ** 2, axis=1)", now: "        D[:, j] = np.linalg.norm(diff, axis=1)", accepted_lines: [8]}
- style: step_by_step
  category: formula
  part: compute_distances
  edits:
    - {line: 8, was: "        D[:, j] = np.sum(diff ** 2, axis=1)", now: "        D[:, j] = np.sum(np.abs(diff), axis=1)", accepted_lines: [8]}
- style: step_by_step
  category: token
  part: compute_distances
  edits:
    - {line: 8, was: "        D[:, j] = np.sum(diff ** 2, axis=1)", now: "        D[:, j] = np.sum(diff * 2, axis=1)", accepted_lines: [8]}
- style: step_by_step
  category: token
  part: assign_clusters
  edits:
    - {line: 13, was: "    D = compute_distances(X, centres)", now: "    D = compute_distances(centres, X)", accepted_lines: [13]}
- style: step_by_step
  category: token
  part: assign_clusters
  edits:
    - {line: 14, was: "    labels = np.argmin(D, axis=1)", now: "    labels = np.min(D, axis=1)", accepted_lines: [14]}
- style: step_by_step
  category: formula
  part: update_centres
  edits:
    - {line: 20, was: "    new_centres = np.array(centres, dtype=float)", now: "    new_centres = np.zeros_like(centres)", accepted_lines: [20]}
- style: step_by_step
  category: token
  part: update_centres
  edits:
    - {line: 22, was: "        mask = labels == j", now: "        mask = labels == j + 1", accepted_lines: [22]}
- style: step_by_step
  category: formula
  part: update_centres
  edits:
    - {line: 23, was: "        count = np.sum(mask)", now: "        count = len(mask)", accepted_lines: [23]}
- style: step_by_step
  category: token
  part: update_centres
  edits:
    - {line: 24, was: "        if count > 0:", now: "        if count > 1:", accepted_lines: [24]}
- style: step_by_step
  category: formula
  part: update_centres
  edits:
    - {line: 25, was: "            new_centres[j] = np.sum(X[mask], axis=0) / count", now: "            new_centres[j] = np.sum(X[mask]) / count", accepted_lines: [25]}
- style: step_by_step
  category: token
  part: run_lloyd
  edits:
    - {line: 31, was: "    while iteration < max_iterations:", now: "    while iteration <= max_iterations:", accepted_lines: [31]}
- style: step_by_step
  category: token
  part: run_lloyd
  edits:
    - {line: 34, was: "        if np.all(new_centres == centres):", now: "        if np.any(new_centres == centres):", accepted_lines: [34]}
- style: step_by_step
  category: token
  part: run_lloyd
  edits:
    - {line: 38, was: "    nearest = np.min(compute_distances(X, centres), axis=1)", now: "    nearest = np.min(compute_distances(X, centres), axis=0)", accepted_lines: [38]}
- style: step_by_step
  category: formula
  part: run_lloyd
  edits:
    - {line: 39, was: "    inertia = np.sum(nearest)", now: "    inertia = np.sum(nearest ** 2)", accepted_lines: [39]}
- style: step_by_step
  category: token
  part: choose_centres
  edits:
    - {line: 44, was: "    order = rng.permutation(X.shape[0])", now: "    order = rng.permutation(k)", accepted_lines: [44]}
- style: step_by_step
  category: token
  part: choose_centres
  edits:
    - {line: 45, was: "    chosen = order[:k]", now: "    chosen = order[k:]", accepted_lines: [45]}
- style: step_by_step
  category: formula
  part: KMeans
  edits:
    - {line: 62, was: "            final, inertia = run_lloyd(X, initial, self.max_iterations)", now: "            final, inertia = run_lloyd(X, initial, self.restart_count)", accepted_lines: [62]}
- style: step_by_step
  category: token
  part: KMeans
  edits:
    - {line: 63, was: "            all_centres.append(final)", now: "            all_centres.append(initial)", accepted_lines: [63]}
- style: step_by_step
  category: token
  part: KMeans
  edits:
    - {line: 65, was: "        best = np.argmin(inertias)", now: "        best = np.argmax(inertias)", accepted_lines: [65]}
- style: step_by_step
  category: formula
  part: KMeans
  edits:
    - {line: 67, was: "        self.inertia = inertias[best]", now: "        self.inertia = inertia", accepted_lines: [67]}
- style: explicit_loops
  category: token
  part: compute_distances
  edits:
    - line: 12
      was: "                total += (X[i, j] - centres[c, j]) ** 2"
      now: "                total = (X[i, j] - centres[c, j]) ** 2"
      accepted_lines: [12]
- style: explicit_loops
  category: token
  part: compute_distances
  edits:
    - line: 11
      was: "            for j in range(n):"
      now: "            for j in range(k):"
      accepted_lines: [11]
- style: explicit_loops
  category: formula
  part: compute_distances
  edits:
    - line: 12
      was: "                total += (X[i, j] - centres[c, j]) ** 2"
      now: "                total += X[i, j] ** 2 - centres[c, j] ** 2"
      accepted_lines: [12]
- style: broadcast_masks
  category: token
  part: compute_distances
  edits:
    - line: 6
      was: "    return np.sum(diff**2, axis=2)"
      now: "    return np.mean(diff**2, axis=2)"
      accepted_lines: [6]
- style: broadcast_masks
  category: formula
  part: compute_distances
  edits:
    - line: 6
      was: "    return np.sum(diff**2, axis=2)"
      now: "    return np.linalg.norm(diff, axis=2)"
      accepted_lines: [6]
- style: one_hot_helpers
  category: formula
  part: compute_distances
  edits:
    - line: 7
      was: "        columns.append(np.square(X - centre).sum(axis=1))"
      now: "        columns.append(np.square((X - centre).sum(axis=1)))"
      accepted_lines: [7]
- style: one_hot_helpers
  category: token
  part: compute_distances
  edits:
    - line: 8
      was: "    return np.column_stack(columns)"
      now: "    return np.vstack(columns)"
      accepted_lines: [8]
- style: explicit_loops
  category: token
  part: assign_clusters
  edits:
    - line: 23
      was: "            if D[i, c] < D[i, best]:"
      now: "            if D[i, c] <= D[i, best]:"
      accepted_lines: [23]
- style: explicit_loops
  category: formula
  part: assign_clusters
  edits:
    - line: 23
      was: "            if D[i, c] < D[i, best]:"
      now: "            if D[i, c] < D[i, c - 1]:"
      accepted_lines: [23]
- style: explicit_loops
  category: formula
  part: assign_clusters
  edits:
    - line: 19
      was: "    labels = np.zeros(len(X), dtype=int)"
      now: "    labels = np.zeros(len(X))"
      accepted_lines: [19, 24, 25]
- style: broadcast_masks
  category: token
  part: assign_clusters
  edits:
    - line: 10
      was: "    return np.argmin(compute_distances(X, centres), axis=1)"
      now: "    return np.argmin(compute_distances(X, centres), axis=0)"
      accepted_lines: [10]
- style: one_hot_helpers
  category: formula
  part: assign_clusters
  edits:
    - line: 13
      was: "    nearest = dist.argmin(axis=1)"
      now: "    nearest = dist.argmin(axis=1) + 1"
      accepted_lines: [13]
- style: explicit_loops
  category: token
  part: update_centres
  edits:
    - line: 38
      was: "        if counts[c] > 0:"
      now: "        if counts[c] > 1:"
      accepted_lines: [38]
- style: explicit_loops
  category: formula
  part: update_centres
  edits:
    - line: 39
      was: "            new_centres[c] = sums[c] / counts[c]"
      now: "            new_centres[c] = sums[c] / len(X)"
      accepted_lines: [39]
- style: explicit_loops
  category: token
  part: update_centres
  edits:
    - line: 34
      was: "        sums[labels[i]] += X[i]"
      now: "        sums[labels[i]] = X[i]"
      accepted_lines: [34]
- style: broadcast_masks
  category: formula
  part: update_centres
  edits:
    - line: 18
      was: "            result[c] = points.mean(axis=0)"
      now: "            result[c] = points.mean()"
      accepted_lines: [18]
- style: broadcast_masks
  category: formula
  part: update_centres
  edits:
    - line: 14
      was: "    result = centres.copy()"
      now: "    result = np.zeros_like(centres)"
      accepted_lines: [14, 17, 18]
- style: broadcast_masks
  category: token
  part: update_centres
  edits:
    - line: 17
      was: "        if len(points) > 0:"
      now: "        if len(labels) > 0:"
      accepted_lines: [17]
- style: one_hot_helpers
  category: formula
  part: update_centres
  edits:
    - line: 23
      was: "    return np.where(sizes == 0, centres, means)"
      now: "    return means"
      accepted_lines: [22, 23]
- style: one_hot_helpers
  category: token
  part: update_centres
  edits:
    - line: 22
      was: "    means = totals / np.maximum(sizes, 1)"
      now: "    means = totals / np.minimum(sizes, 1)"
      accepted_lines: [22]
- style: explicit_loops
  category: token
  part: run_lloyd
  edits:
    - line: 48
      was: "    while moved and iteration < max_iterations:"
      now: "    while moved and iteration <= max_iterations:"
      accepted_lines: [48]
- style: explicit_loops
  category: token
  part: run_lloyd
  edits:
    - line: 51
      was: "        moved = (new_centres != centres).any()"
      now: "        moved = (new_centres != centres).all()"
      accepted_lines: [51]
- style: explicit_loops
  category: formula
  part: run_lloyd
  edits:
    - line: 53
      was: "        iteration += 1"
      now: ""
      accepted_lines: [48, 52, 53]
- style: explicit_loops
  category: formula
  part: run_lloyd
  edits:
    - line: 57
      was: "        inertia += min(D[i])"
      now: "        inertia += min(D[i]) ** 2"
      accepted_lines: [57]
- style: broadcast_masks
  category: formula
  part: run_lloyd
  edits:
    - line: 31
      was: "    labels = assign_clusters(X, current)"
      now: ""
      accepted_lines: [31, 32]
- style: broadcast_masks
  category: token
  part: run_lloyd
  edits:
    - line: 26
      was: "        labels = assign_clusters(X, current)"
      now: "        labels = assign_clusters(X, centres)"
      accepted_lines: [26]
- style: one_hot_helpers
  category: token
  part: run_lloyd
  edits:
    - line: 28
      was: "    return float(dist.min(axis=1).sum())"
      now: "    return float(dist.min(axis=0).sum())"
      accepted_lines: [28]
- style: one_hot_helpers
  category: formula
  part: run_lloyd
  edits:
    - line: 32
      was: "    for step in range(1, max_iterations + 1):"
      now: "    for step in range(1, max_iterations):"
      accepted_lines: [32]
- style: explicit_loops
  category: formula
  part: choose_centres
  edits:
    - line: 64
      was: "        index = rng.integers(0, len(X))"
      now: "        index = rng.integers(0, len(X) - 1)"
      accepted_lines: [64]
- style: broadcast_masks
  category: token
  part: choose_centres
  edits:
    - line: 37
      was: "    idx = rng.choice(X.shape[0], size=k, replace=False)"
      now: "    idx = rng.choice(X.shape[0], size=k, replace=True)"
      accepted_lines: [37]
- style: broadcast_masks
  category: formula
  part: choose_centres
  edits:
    - line: 37
      was: "    idx = rng.choice(X.shape[0], size=k, replace=False)"
      now: "    idx = np.random.default_rng(42).choice(X.shape[0], size=k, replace=False)"
      accepted_lines: [37]
- style: one_hot_helpers
  category: token
  part: choose_centres
  edits:
    - line: 43
      was: "    order = rng.permutation(m)"
      now: "    order = rng.permutation(k)"
      accepted_lines: [43]
- style: one_hot_helpers
  category: formula
  part: choose_centres
  edits:
    - line: 43
      was: "    order = rng.permutation(m)"
      now: "    order = rng.integers(0, m, size=m)"
      accepted_lines: [43]
- style: explicit_loops
  category: formula
  part: KMeans
  edits:
    - line: 85
      was: "                best_inertia = inertia"
      now: ""
      accepted_lines: [84, 85, 86]
- style: explicit_loops
  category: token
  part: KMeans
  edits:
    - line: 87
      was: "        self.centres = best_centres"
      now: "        self.centres = centres"
      accepted_lines: [87]
- style: explicit_loops
  category: token
  part: KMeans
  edits:
    - line: 83
      was: "            centres, inertia = run_lloyd(X, start, self.max_iterations)"
      now: "            centres, inertia = run_lloyd(X, start, self.restart_count)"
      accepted_lines: [83]
- style: broadcast_masks
  category: token
  part: KMeans
  edits:
    - line: 54
      was: "            if self.inertia is None or inertia < self.inertia:"
      now: "            if self.inertia is None or inertia > self.inertia:"
      accepted_lines: [54]
- style: broadcast_masks
  category: formula
  part: KMeans
  edits:
    - line: 50
      was: "        self.inertia = None"
      now: ""
      accepted_lines: [49, 50, 51, 54]
- style: one_hot_helpers
  category: token
  part: KMeans
  edits:
    - line: 65
      was: "        self.inertia = all_inertias[best]"
      now: "        self.inertia = all_inertias[-1]"
      accepted_lines: [65]
- style: one_hot_helpers
  category: formula
  part: KMeans
  edits:
    - line: 68
      was: "        labels = assign_clusters(X, self.centres)"
      now: "        labels = assign_clusters(X, run_lloyd(X, self.centres, self.max_iterations)[0])"
      accepted_lines: [68]
