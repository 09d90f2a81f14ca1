<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shardmaze-replay">
    <comment>Shardmaze replay</comment>
    <icon name="shardmaze"/>
    <glob pattern="*.shardreplay"/>
  </mime-type>
</mime-info>
