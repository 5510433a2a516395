"""The objectives, by the part of the story that they tell."""
