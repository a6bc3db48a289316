#!/bin/sh
exec "$(dirname "$0")/sternhalma" --lan
