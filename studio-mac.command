#!/bin/sh
# Double-click this in the Finder to set pnp up and open its studio.
exec /bin/sh "$(dirname "$0")/studio-linux.sh" "$@"
