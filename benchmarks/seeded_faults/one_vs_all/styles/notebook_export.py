"""A notebook saved as a script, with cell markers and a scratch example between the cells."""

# In[1]:

import numpy as np
import scipy.optimize as opt

# In[2]:


def sigmoid(z):
    ez = np.e ** (-z)
    return 1 / (1 + ez)


# In[7]:

# the example from the handout
theta_t = np.array([0.5, -1.0])
X_t = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]])
y_t = np.array([1.0, 1.0, 0.0])
lambda_t = 5

# In[23]:


def costReg(theta, X, y, lam):
    m = len(y)
    h = sigmoid(X.dot(theta))
    first = np.multiply(-y, np.log(h))
    second = np.multiply(1 - y, np.log(1 - h))
    reg = (lam / (2 * m)) * np.sum(np.power(theta[1:], 2))
    return np.sum(first - second) / m + reg


def gradReg(theta, X, y, lam):
    m = len(y)
    error = sigmoid(X.dot(theta)) - y
    grad = X.T.dot(error) / m + (lam / m) * theta
    # intercept is not regularized, so redo it
    grad[0] = np.sum(np.multiply(error, X[:, 0])) / m
    return grad


def lr_cost_function(theta, X, y, lambda_):
    theta2 = theta.ravel()
    y2 = y.ravel()
    J = costReg(theta2, X, y2, lambda_)
    grad = gradReg(theta2, X, y2, lambda_)
    return J, grad.reshape(theta.shape)


# In[24]:

J_t, grad_t = lr_cost_function(theta_t, X_t, y_t, lambda_t)  # should be 1.342

# In[31]:


def one_vs_all(X, y, num_labels, lambda_):
    rows, params = X.shape
    all_theta = np.zeros((num_labels, params + 1))
    X = np.insert(X, 0, values=np.ones(rows), axis=1)
    for i in range(num_labels):
        theta0 = np.zeros(params + 1)
        y_i = np.array([1 if label == i else 0 for label in y.ravel()])
        result = opt.fmin_tnc(costReg, theta0, fprime=gradReg, args=(X, y_i, lambda_), disp=0)
        all_theta[i, :] = result[0]
    return all_theta


# In[35]:


def predict_one_vs_all(all_theta, X):
    X2 = np.insert(X, 0, values=1, axis=1)
    h = sigmoid(X2.dot(all_theta.T))
    h_argmax = np.argmax(h, axis=1)
    return np.array(h_argmax)


# In[ ]:
