"""One `LmsAdapter` for each LMS. `grader.lms.registry` lists them."""
