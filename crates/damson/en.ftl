## The command line

call-unknown-language = there is no language "{ $tag }": choose { $tags }
