# The look as it is.
styles: {}
