"""The models of the 10-K Item dataset: the rephraser and the judges, on two back ends."""
