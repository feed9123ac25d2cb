import os

from grader.sandbox.threads import ONE_THREAD

# As the command line does, before NumPy is imported. Spinning BLAS threads slow other tests.
os.environ.update(ONE_THREAD)
