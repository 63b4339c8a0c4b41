# yaml-language-server: $schema=.hardpoint/settings.json
# The project's settings. Every line is optional, and a line that starts with # is switched off.
title: __NAME__  # the site's name
paper: a4  # the handbook's page size: a4, letter or a5
# url: https://example.org/our-game/  # where you publish the site
__LIBRARIES__  # other projects whose packs yours may require
