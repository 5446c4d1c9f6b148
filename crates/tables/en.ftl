tables-error = { $cause }
tables-size = tables on { $side }x{ $side } hold from { $fewest } to { $most } pieces, not { $pieces }
tables-unfinished = cannot make { $material }: the work was stopped, or a file was lost
tables-unwritten = cannot write { $path }: { $cause }
