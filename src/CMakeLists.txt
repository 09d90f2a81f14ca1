shardmaze_module(core PUBLIC glm::glm PRIVATE PkgConfig::xxhash)
shardmaze_module(maze USES core)
shardmaze_module(world USES maze)
shardmaze_module(nav USES world)
