"""The methods that users choose from: each is a name, a title and a learner."""
