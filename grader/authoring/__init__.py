"""What an instructor does before the class: new, build, verify and package."""
