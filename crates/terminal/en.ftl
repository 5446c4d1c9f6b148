replay-no-game = cannot replay { $path }: it holds no game
