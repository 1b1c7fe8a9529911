"""The way from a game's files to the files of a build. It is not named `build`, which is the public function."""
