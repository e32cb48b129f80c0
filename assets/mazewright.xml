<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-pacman-maze">
    <comment>Ms. Pac-Man Framework maze</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="text/x-pacman-layout">
    <comment>Berkeley Pac-Man layout</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lay"/>
  </mime-type>
</mime-info>
