"""The stages of the test. Each is given a box, running unless it flashes its own card, and returns what it saw.

A stage leaves the game running, on the title or in a duel, so that any stage can follow any other.
"""
