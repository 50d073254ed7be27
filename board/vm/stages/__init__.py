"""The stages of the test, which `run` hands to pytest. Each is given a box, and prints what it saw.

A stage leaves the game running, on the title or in a duel, so that any stage can follow any other.
"""
