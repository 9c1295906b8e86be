"""Expert, and the Python side of the compiled code. Importing anything in here loads Numba."""
