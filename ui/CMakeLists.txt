# The studio's widgets. They see the core only through models/.
