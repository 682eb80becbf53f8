"""The icon of each category, on every screen and button."""

from rules.gages.dares import Category

ICONS = {Category.SOFT: "🌸", Category.EROTIC: "💋", Category.HARD: "🌶️"}
