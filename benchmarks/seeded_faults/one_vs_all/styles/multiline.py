import numpy as np
from scipy.optimize import minimize


def sigmoid(z: np.ndarray) -> np.ndarray:
    return np.reciprocal(
        1.0 + np.exp(-np.asarray(z, dtype=np.float64)),
    )


def lr_cost_function(
    theta: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    lambda_: float,
) -> tuple[float, np.ndarray]:
    parameter_column = theta.reshape(-1, 1)
    observed_outcomes = y.reshape(-1, 1)
    number_of_examples = observed_outcomes.shape[0]
    predicted_probabilities = sigmoid(X @ parameter_column)

    regularised_cost = (
        -np.mean(observed_outcomes * np.log(predicted_probabilities))
        - np.mean((1 - observed_outcomes) * np.log(1 - predicted_probabilities))
        + lambda_ * np.sum(parameter_column[1:] ** 2) / (2 * number_of_examples)
    )
    data_gradient = np.mean(
        (predicted_probabilities - observed_outcomes) * X,
        axis=0,
    )
    penalty_gradient = np.concatenate(
        (
            [0.0],
            lambda_ / number_of_examples * parameter_column[1:, 0],
        )
    )
    return (
        float(regularised_cost),
        (data_gradient + penalty_gradient).reshape(theta.shape),
    )


def one_vs_all(
    X: np.ndarray,
    y: np.ndarray,
    num_labels: int,
    lambda_: float,
) -> np.ndarray:
    augmented_features = np.concatenate(
        (np.ones((X.shape[0], 1)), X),
        axis=1,
    )
    return np.array(
        [
            minimize(
                fun=lr_cost_function,
                x0=np.zeros(augmented_features.shape[1]),
                args=(
                    augmented_features,
                    (y == current_label).astype(float),
                    lambda_,
                ),
                method="CG",
                jac=True,
                options={"maxiter": 50},
            ).x
            for current_label in range(num_labels)
        ]
    )


def predict_one_vs_all(all_theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    augmented_features = np.concatenate(
        (np.ones((X.shape[0], 1)), X),
        axis=1,
    )
    return np.argmax(
        sigmoid(augmented_features @ all_theta.T),
        axis=1,
    )
