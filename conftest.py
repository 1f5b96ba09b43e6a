from blackjack_course.judging.cases import use_fixed_cases

pytest_plugins = ["blackjack_course.pytest_plugin"]

use_fixed_cases()
