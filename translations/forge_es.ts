<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>forge</name>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>%1
Click to copy.</source>
        <translation>%1
Haga clic para copiar.</translation>
    </message>
    <message>
        <source>%1 %2 To go on without them, run `forge vault reset --confirm`.</source>
        <translation>%1 %2 Para continuar sin ellos, ejecute `forge vault reset --confirm`.</translation>
    </message>
    <message>
        <source>%1 %2 lists %3.</source>
        <translation>%1 %2 ofrece %3.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (by default)</source>
        <translation>%1 (de forma predeterminada)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (predeterminado)</translation>
    </message>
    <message>
        <source>%1 (heuristic)</source>
        <translation>%1 (heurística)</translation>
    </message>
    <message>
        <source>%1 If the key is lost, take it from a backup with `forge vault recover`, or give up the secrets with `forge vault reset --confirm`.</source>
        <translation>%1 Si la clave se perdió, tómela de una copia de seguridad con `forge vault recover`, o renuncie a los secretos con `forge vault reset --confirm`.</translation>
    </message>
    <message>
        <source>%1 MiB of memory</source>
        <translation>%1 MiB de memoria</translation>
    </message>
    <message>
        <source>%1 No model is listed: %2</source>
        <translation>%1 No se ofrece ningún modelo: %2</translation>
    </message>
    <message>
        <source>%1 That is on the core&apos;s machine, %2: a program or login on another computer does not travel.</source>
        <translation>%1 Eso es en la máquina del núcleo, %2: un programa o una sesión de otro equipo no sirve allí.</translation>
    </message>
    <message>
        <source>%1 accepted tree %2.</source>
        <translation>%1 aceptó el árbol %2.</translation>
    </message>
    <message>
        <source>%1 allows any value, as before.</source>
        <translation>%1 admite cualquier valor, como antes.</translation>
    </message>
    <message>
        <source>%1 alternatives</source>
        <translation>%1 alternativas</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1 answered the request for its models with HTTP %2.</source>
        <translation>%1 respondió con HTTP %2 a la solicitud de sus modelos.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP %2.</source>
        <translation>%1 respondió con HTTP %2.</translation>
    </message>
    <message>
        <source>%1 approved</source>
        <translation>%1 aprobadas</translation>
    </message>
    <message>
        <source>%1 approves %2.</source>
        <translation>%1 aprueba %2.</translation>
    </message>
    <message>
        <source>%1 are of high risk, and are approved only on their own pages</source>
        <translation>%1 son de riesgo alto, y solo se aprueban en sus propias páginas</translation>
    </message>
    <message>
        <source>%1 asks for an image that you have not admitted.</source>
        <translation>%1 pide una imagen que usted no ha admitido.</translation>
    </message>
    <message>
        <source>%1 asks for the image %2, which you have not admitted.</source>
        <translation>%1 pide la imagen %2, que usted no ha admitido.</translation>
    </message>
    <message>
        <source>%1 asks for this image.</source>
        <translation>%1 pide esta imagen.</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 pasó a ser %2</translation>
    </message>
    <message>
        <source>%1 blank lines</source>
        <translation>%1 líneas en blanco</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 no puede ser %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 cambiadas</translation>
    </message>
    <message>
        <source>%1 changed screenshots have no verdict.</source>
        <translation>%1 capturas que cambiaron no tienen veredicto.</translation>
    </message>
    <message>
        <source>%1 changed, and is empty or is not text.</source>
        <translation>%1 cambió, y no tiene contenido o no es texto.</translation>
    </message>
    <message>
        <source>%1 changed, and is too large or tangled to explain. Read both versions.</source>
        <translation>%1 cambió, y su tamaño o su complejidad impiden explicarlo. Lea ambas versiones.</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 cambios</translation>
    </message>
    <message>
        <source>%1 changes are only marked as read. The marks and their notes are not saved until their tools are approved.</source>
        <translation>%1 cambios solo están marcados como leídos. Las marcas y sus notas no se guardan hasta que se aprueben sus herramientas.</translation>
    </message>
    <message>
        <source>%1 containers of %2</source>
        <translation>contenedores de %1 con la imagen %2</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 núcleos</translation>
    </message>
    <message>
        <source>%1 could not be loaded: %2.</source>
        <translation>No se pudo cargar %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be reached in time.</source>
        <translation>No se pudo acceder a %1 a tiempo.</translation>
    </message>
    <message>
        <source>%1 could not be reached: %2.</source>
        <translation>No se pudo acceder a %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not renew its login at %2. Either that host is out of reach, or the login has ended.</source>
        <translation>%1 no pudo renovar su sesión en %2. O ese host no está accesible, o la sesión terminó.</translation>
    </message>
    <message>
        <source>%1 d ago</source>
        <translation>hace %1 d</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 días</translation>
    </message>
    <message>
        <source>%1 decisions were not saved, and do not count.</source>
        <translation>%1 decisiones no se guardaron, y no cuentan.</translation>
    </message>
    <message>
        <source>%1 did not agree to TLS: %2.</source>
        <translation>%1 no aceptó TLS: %2.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 no respondió a tiempo.</translation>
    </message>
    <message>
        <source>%1 did not answer the request for its models. %2</source>
        <translation>%1 no respondió a la solicitud de sus modelos. %2</translation>
    </message>
    <message>
        <source>%1 did not arrive as the core signed it.</source>
        <translation>%1 no llegó tal como lo firmó el núcleo.</translation>
    </message>
    <message>
        <source>%1 did not finish loading within %2 s.</source>
        <translation>%1 no terminó de cargarse en %2 s.</translation>
    </message>
    <message>
        <source>%1 did not finish within %2 s.</source>
        <translation>%1 no terminó en %2 s.</translation>
    </message>
    <message>
        <source>%1 differs only in spacing or punctuation.</source>
        <translation>%1 solo difiere en espacios o puntuación.</translation>
    </message>
    <message>
        <source>%1 does not enforce these limits here: %2.</source>
        <translation>%1 no aplica aquí estos límites: %2.</translation>
    </message>
    <message>
        <source>%1 does not have the image %2, and Forge never pulls one.</source>
        <translation>%1 no tiene la imagen %2, y Forge nunca descarga imágenes.</translation>
    </message>
    <message>
        <source>%1 does not hold a master key, which is 64 hex digits.</source>
        <translation>%1 no contiene una clave maestra, que consta de 64 dígitos hexadecimales.</translation>
    </message>
    <message>
        <source>%1 does not list %2. It lists %3.</source>
        <translation>%1 no ofrece %2. Ofrece %3.</translation>
    </message>
    <message>
        <source>%1 does not set a variable.</source>
        <translation>%1 no define una variable.</translation>
    </message>
    <message>
        <source>%1 does not take the method %2.</source>
        <translation>%1 no admite el método %2.</translation>
    </message>
    <message>
        <source>%1 ended without a change to verify. It said: %2</source>
        <translation>%1 terminó sin ningún cambio que verificar. Dijo: %2</translation>
    </message>
    <message>
        <source>%1 ended without a final report. %2</source>
        <translation>%1 terminó sin un informe final. %2</translation>
    </message>
    <message>
        <source>%1 entries</source>
        <translation>%1 entradas</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>%1 exited with status %2. %3</source>
        <translation>%1 terminó con el código %2. %3</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fallaron</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 falló. %2</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 hallazgos</translation>
    </message>
    <message>
        <source>%1 flags</source>
        <translation>%1 alertas</translation>
    </message>
    <message>
        <source>%1 from %2, read-only</source>
        <translation>%1 desde %2, solo lectura</translation>
    </message>
    <message>
        <source>%1 gains %2, and now says %3.</source>
        <translation>%1 incorpora %2, y ahora dice %3.</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1 incorpora %2.</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>hace %1 h</translation>
    </message>
    <message>
        <source>%1 has a bundle&apos;s parts inside a folder, and not at its top.</source>
        <translation>%1 tiene las partes de un paquete dentro de una carpeta, y no en su raíz.</translation>
    </message>
    <message>
        <source>%1 has a run going.</source>
        <translation>%1 tiene una ejecución en curso.</translation>
    </message>
    <message>
        <source>%1 has an unresolved conflict.</source>
        <translation>%1 tiene un conflicto sin resolver.</translation>
    </message>
    <message>
        <source>%1 has bytes that are not %2.</source>
        <translation>%1 tiene bytes que no son %2.</translation>
    </message>
    <message>
        <source>%1 has more entries, or unpacks to more, than a bundle may.</source>
        <translation>%1 tiene más entradas, o descomprimido ocupa más, de lo que se permite a un paquete.</translation>
    </message>
    <message>
        <source>%1 has no check to execute, so nothing could be verified.</source>
        <translation>%1 no tiene ninguna comprobación que ejecutar, así que no se podría verificar nada.</translation>
    </message>
    <message>
        <source>%1 has no commits yet.</source>
        <translation>%1 aún no tiene commits.</translation>
    </message>
    <message>
        <source>%1 has no definitions, as before.</source>
        <translation>%1 no tiene definiciones, como antes.</translation>
    </message>
    <message>
        <source>%1 has no work tree.</source>
        <translation>%1 no tiene árbol de trabajo.</translation>
    </message>
    <message>
        <source>%1 has the same alternatives, written another way.</source>
        <translation>%1 tiene las mismas alternativas, escritas de otra forma.</translation>
    </message>
    <message>
        <source>%1 have a decision, and keep it</source>
        <translation>%1 ya tienen una decisión, y la conservan</translation>
    </message>
    <message>
        <source>%1 have other changes, and stay to review</source>
        <translation>%1 tienen otros cambios, y quedan por revisar</translation>
    </message>
    <message>
        <source>%1 holds a token of the worker&apos;s login, so the tree was not kept.</source>
        <translation>%1 contiene un token de la sesión del agente, así que el árbol no se guardó.</translation>
    </message>
    <message>
        <source>%1 holds another key, %2.</source>
        <translation>%1 contiene otra clave, %2.</translation>
    </message>
    <message>
        <source>%1 holds another master key.</source>
        <translation>%1 contiene otra clave maestra.</translation>
    </message>
    <message>
        <source>%1 holds no Ed25519 public key.</source>
        <translation>%1 no contiene ninguna clave pública Ed25519.</translation>
    </message>
    <message>
        <source>%1 holds no certificate that can be used: %2.</source>
        <translation>%1 no contiene ningún certificado utilizable: %2.</translation>
    </message>
    <message>
        <source>%1 holds no list of tools.</source>
        <translation>%1 no contiene ninguna lista de herramientas.</translation>
    </message>
    <message>
        <source>%1 holds no master key.</source>
        <translation>%1 no contiene ninguna clave maestra.</translation>
    </message>
    <message>
        <source>%1 holds no private key that can be read.</source>
        <translation>%1 no contiene ninguna clave privada que se pueda leer.</translation>
    </message>
    <message>
        <source>%1 holds too few items of the kind required; the least is %2.</source>
        <translation>%1 tiene muy pocos elementos de la clase exigida; el mínimo es %2.</translation>
    </message>
    <message>
        <source>%1 holds too many items of one kind; the most is %2.</source>
        <translation>%1 tiene demasiados elementos de una clase; el máximo es %2.</translation>
    </message>
    <message>
        <source>%1 images</source>
        <translation>%1 imágenes</translation>
    </message>
    <message>
        <source>%1 is a Git repository inside the change, which Forge cannot record.</source>
        <translation>%1 es un repositorio Git dentro del cambio, y Forge no puede registrarlo.</translation>
    </message>
    <message>
        <source>%1 is a PostgreSQL dump, and not a backup.</source>
        <translation>%1 es un volcado de PostgreSQL, no una copia de seguridad.</translation>
    </message>
    <message>
        <source>%1 is a ZIP file and not a key: a bundle cannot vouch for its own signer.</source>
        <translation>%1 es un archivo ZIP, no una clave: un paquete no puede dar fe de su propio firmante.</translation>
    </message>
    <message>
        <source>%1 is a folder, and a bundle is one ZIP file.</source>
        <translation>%1 es una carpeta, y un paquete es un solo archivo ZIP.</translation>
    </message>
    <message>
        <source>%1 is a lock file, where a server&apos;s list is needed.</source>
        <translation>%1 es un archivo de bloqueo, y aquí hace falta la lista de un servidor.</translation>
    </message>
    <message>
        <source>%1 is a path on your computer, and this core runs on another.</source>
        <translation>%1 es una ruta de su equipo, y este núcleo se ejecuta en otro.</translation>
    </message>
    <message>
        <source>%1 is a project already.</source>
        <translation>%1 ya es un proyecto.</translation>
    </message>
    <message>
        <source>%1 is a screenshot, and this takes a run.</source>
        <translation>%1 es una captura, y aquí hace falta una ejecución.</translation>
    </message>
    <message>
        <source>%1 is a submodule, and Forge cannot check out submodules.</source>
        <translation>%1 es un submódulo, y Forge no puede extraer submódulos.</translation>
    </message>
    <message>
        <source>%1 is an unfinished list: its nextCursor says that more tools follow.</source>
        <translation>%1 es una lista incompleta: su nextCursor indica que hay más herramientas.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short. Nothing has been changed.</source>
        <translation>%1 está dañado o incompleto. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>%1 is declared twice at %2 in %3.</source>
        <translation>%1 se declara dos veces con %2 en %3.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 no tiene contenido.</translation>
    </message>
    <message>
        <source>%1 is forgotten. Its token stays valid until it is revoked or expires.</source>
        <translation>Se olvidó %1. Su token sigue siendo válido hasta que se revoque o caduque.</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 aparece dos veces.</translation>
    </message>
    <message>
        <source>%1 is in the base commit, but cannot be read there.</source>
        <translation>%1 está en el commit base, pero no se puede leer allí.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 KiB.</source>
        <translation>%1 supera los %2 KiB.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 supera los %2 MB.</translation>
    </message>
    <message>
        <source>%1 is larger than %2x%3.</source>
        <translation>%1 mide más de %2x%3.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>%1 is left to its default, %2.</source>
        <translation>%1 queda con su valor predeterminado, %2.</translation>
    </message>
    <message>
        <source>%1 is longer than the %2 pixels that a full page may have.</source>
        <translation>%1 supera los %2 píxeles de largo que puede tener una página completa.</translation>
    </message>
    <message>
        <source>%1 is neither a fingerprint nor a file.</source>
        <translation>%1 no es una huella ni un archivo.</translation>
    </message>
    <message>
        <source>%1 is new (%2).</source>
        <translation>%1 se añadió (%2).</translation>
    </message>
    <message>
        <source>%1 is new (%2): %3.</source>
        <translation>%1 se añadió (%2): %3.</translation>
    </message>
    <message>
        <source>%1 is new to Forge, and is set up with:</source>
        <translation>%1 es nuevo para Forge, y queda configurado con:</translation>
    </message>
    <message>
        <source>%1 is new: %2.</source>
        <translation>%1 se añadió: %2.</translation>
    </message>
    <message>
        <source>%1 is no longer a folder in the workspace.</source>
        <translation>%1 ya no es una carpeta en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>%1 is no longer forbidden.</source>
        <translation>%1 ya no se prohíbe.</translation>
    </message>
    <message>
        <source>%1 is no longer limited to %2.</source>
        <translation>%1 ya no se limita a %2.</translation>
    </message>
    <message>
        <source>%1 is not a Forge backup.</source>
        <translation>%1 no es una copia de seguridad de Forge.</translation>
    </message>
    <message>
        <source>%1 is not a URI that can identify a schema.</source>
        <translation>%1 no es un URI que pueda identificar un esquema.</translation>
    </message>
    <message>
        <source>%1 is not a branch, tag or commit in %2.</source>
        <translation>%1 no es una rama, una etiqueta ni un commit de %2.</translation>
    </message>
    <message>
        <source>%1 is not a command.</source>
        <translation>%1 no es un comando.</translation>
    </message>
    <message>
        <source>%1 is not a file of at most %2 MiB.</source>
        <translation>%1 no es un archivo de %2 MiB como máximo.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 no es un archivo que se pueda leer.</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 no es un archivo.</translation>
    </message>
    <message>
        <source>%1 is not a folder in the base commit.</source>
        <translation>%1 no es una carpeta en el commit base.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 no es una carpeta.</translation>
    </message>
    <message>
        <source>%1 is not a host name.</source>
        <translation>%1 no es un nombre de host.</translation>
    </message>
    <message>
        <source>%1 is not a host.</source>
        <translation>%1 no es un host.</translation>
    </message>
    <message>
        <source>%1 is not a known field.</source>
        <translation>%1 no es un campo conocido.</translation>
    </message>
    <message>
        <source>%1 is not a lock file of Forge.</source>
        <translation>%1 no es un archivo de bloqueo de Forge.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 no es un archivo normal.</translation>
    </message>
    <message>
        <source>%1 is not a remote of %2.</source>
        <translation>%1 no es un remoto de %2.</translation>
    </message>
    <message>
        <source>%1 is not a screenshot or a log.</source>
        <translation>%1 no es una captura ni un registro.</translation>
    </message>
    <message>
        <source>%1 is not a valid branch name.</source>
        <translation>%1 no es un nombre de rama válido.</translation>
    </message>
    <message>
        <source>%1 is not allowed.</source>
        <translation>%1 no se permite.</translation>
    </message>
    <message>
        <source>%1 is not an absolute path.</source>
        <translation>%1 no es una ruta absoluta.</translation>
    </message>
    <message>
        <source>%1 is not an address to listen on.</source>
        <translation>%1 no es una dirección en la que escuchar.</translation>
    </message>
    <message>
        <source>%1 is not an evidence bundle, or was cut short.</source>
        <translation>%1 no es un paquete de evidencia, o está incompleto.</translation>
    </message>
    <message>
        <source>%1 is not an option here.</source>
        <translation>%1 no es una opción válida aquí.</translation>
    </message>
    <message>
        <source>%1 is not an origin.</source>
        <translation>%1 no es un origen.</translation>
    </message>
    <message>
        <source>%1 is not in a Git repository.</source>
        <translation>%1 no está en un repositorio Git.</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 no está instalado.</translation>
    </message>
    <message>
        <source>%1 is not installed: there is no %2 on the PATH.</source>
        <translation>%1 no está instalado: %2 no está en el PATH.</translation>
    </message>
    <message>
        <source>%1 is not one line of text.</source>
        <translation>%1 no es una sola línea de texto.</translation>
    </message>
    <message>
        <source>%1 is not signed in: %2 holds no login.</source>
        <translation>%1 no ha iniciado sesión: %2 no contiene ninguna.</translation>
    </message>
    <message>
        <source>%1 is not the signature of exactly one change in this run.</source>
        <translation>%1 no es la firma de exactamente un cambio de esta ejecución.</translation>
    </message>
    <message>
        <source>%1 is not what was signed, so it is not shown.</source>
        <translation>%1 no es lo que se firmó, así que no se muestra.</translation>
    </message>
    <message>
        <source>%1 is now %2 (was %3).</source>
        <translation>%1 ahora es %2 (antes: %3).</translation>
    </message>
    <message>
        <source>%1 is now %2 instead of %3.</source>
        <translation>%1 ahora es %2 en lugar de %3.</translation>
    </message>
    <message>
        <source>%1 is now %2, which does not apply to a read-only tool.</source>
        <translation>%1 ahora es %2, lo que no se aplica a una herramienta de solo lectura.</translation>
    </message>
    <message>
        <source>%1 is now defined by way of %2.</source>
        <translation>%1 ahora se define mediante %2.</translation>
    </message>
    <message>
        <source>%1 is now forbidden.</source>
        <translation>%1 ahora se prohíbe.</translation>
    </message>
    <message>
        <source>%1 is now in the dialect %2 (was %3), which may read it differently.</source>
        <translation>%1 ahora usa el dialecto %2 (antes: %3), lo que puede cambiar su significado.</translation>
    </message>
    <message>
        <source>%1 is now in the dialect %2 (was %3), which reads it the same way.</source>
        <translation>%1 ahora usa el dialecto %2 (antes: %3), lo que no cambia su significado.</translation>
    </message>
    <message>
        <source>%1 is now marked “nullable”, which JSON Schema ignores.</source>
        <translation>%1 ahora lleva la marca «nullable», que JSON Schema ignora.</translation>
    </message>
    <message>
        <source>%1 is now not marked “nullable”, which JSON Schema ignores.</source>
        <translation>%1 ya no lleva la marca «nullable», que JSON Schema ignora.</translation>
    </message>
    <message>
        <source>%1 is now optional.</source>
        <translation>%1 ahora es opcional.</translation>
    </message>
    <message>
        <source>%1 is now required.</source>
        <translation>%1 ahora es obligatorio.</translation>
    </message>
    <message>
        <source>%1 is now written out in place.</source>
        <translation>%1 ahora se define directamente en su lugar.</translation>
    </message>
    <message>
        <source>%1 is one argument too many.</source>
        <translation>Sobra el argumento %1.</translation>
    </message>
    <message>
        <source>%1 is outside the repository.</source>
        <translation>%1 está fuera del repositorio.</translation>
    </message>
    <message>
        <source>%1 is required because of another argument: %2.</source>
        <translation>%1 es obligatorio a causa de otro argumento: %2.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 es obligatorio.</translation>
    </message>
    <message>
        <source>%1 is reworded, and now says %2.</source>
        <translation>%1 cambió de redacción, y ahora dice %2.</translation>
    </message>
    <message>
        <source>%1 is spelled out at its default, %2.</source>
        <translation>%1 ahora indica expresamente su valor predeterminado, %2.</translation>
    </message>
    <message>
        <source>%1 is still renewing its own login.</source>
        <translation>%1 aún está renovando su propia sesión.</translation>
    </message>
    <message>
        <source>%1 led to %2, which is outside the origin.</source>
        <translation>%1 llevó a %2, que está fuera del origen.</translation>
    </message>
    <message>
        <source>%1 lists its alternatives in another order.</source>
        <translation>%1 enumera sus alternativas en otro orden.</translation>
    </message>
    <message>
        <source>%1 lists the same required properties another way.</source>
        <translation>%1 enumera las mismas propiedades obligatorias de otra forma.</translation>
    </message>
    <message>
        <source>%1 lists the same values another way.</source>
        <translation>%1 enumera los mismos valores de otra forma.</translation>
    </message>
    <message>
        <source>%1 looks like %2, which is another name here.</source>
        <translation>%1 se parece a %2, que es otro nombre de esta lista.</translation>
    </message>
    <message>
        <source>%1 loses %2 and gains %3.</source>
        <translation>%1 pierde %2 e incorpora %3.</translation>
    </message>
    <message>
        <source>%1 loses %2, such as %3.</source>
        <translation>%1 pierde %2, como %3.</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 pierde %2.</translation>
    </message>
    <message>
        <source>%1 loses an alternative: %2.</source>
        <translation>%1 pierde una alternativa: %2.</translation>
    </message>
    <message>
        <source>%1 may no longer be empty.</source>
        <translation>%1 ya no admite un valor vacío.</translation>
    </message>
    <message>
        <source>%1 may now be empty.</source>
        <translation>%1 ahora admite un valor vacío.</translation>
    </message>
    <message>
        <source>%1 may now fit several of its alternatives.</source>
        <translation>%1 ahora puede cumplir varias de sus alternativas.</translation>
    </message>
    <message>
        <source>%1 may now match %2.</source>
        <translation>%1 ahora puede coincidir con %2.</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>hace %1 min</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1 more changes</source>
        <translation>%1 cambios más</translation>
    </message>
    <message>
        <source>%1 more failed too.</source>
        <translation>Fallaron %1 más.</translation>
    </message>
    <message>
        <source>%1 more regions.</source>
        <translation>%1 regiones más.</translation>
    </message>
    <message>
        <source>%1 more views failed.</source>
        <translation>Fallaron %1 vistas más.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 debe ser %2.</translation>
    </message>
    <message>
        <source>%1 must be a multiple of %2.</source>
        <translation>%1 debe ser múltiplo de %2.</translation>
    </message>
    <message>
        <source>%1 must be above %2.</source>
        <translation>%1 debe ser mayor que %2.</translation>
    </message>
    <message>
        <source>%1 must be at least %2.</source>
        <translation>%1 debe ser como mínimo %2.</translation>
    </message>
    <message>
        <source>%1 must be at most %2.</source>
        <translation>%1 debe ser como máximo %2.</translation>
    </message>
    <message>
        <source>%1 must be below %2.</source>
        <translation>%1 debe ser menor que %2.</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>%1 must fit at least one of %2.</source>
        <translation>%1 debe cumplir al menos uno de estos esquemas: %2.</translation>
    </message>
    <message>
        <source>%1 must fit exactly one of %2.</source>
        <translation>%1 debe cumplir exactamente uno de estos esquemas: %2.</translation>
    </message>
    <message>
        <source>%1 must have a length of at least %2.</source>
        <translation>%1 debe tener una longitud mínima de %2.</translation>
    </message>
    <message>
        <source>%1 must have a length of at most %2.</source>
        <translation>%1 debe tener una longitud máxima de %2.</translation>
    </message>
    <message>
        <source>%1 must have a name that fits %2.</source>
        <translation>%1 debe tener un nombre que cumpla %2.</translation>
    </message>
    <message>
        <source>%1 must have the type %2.</source>
        <translation>%1 debe ser de tipo %2.</translation>
    </message>
    <message>
        <source>%1 must hold an item that fits %2.</source>
        <translation>%1 debe contener un elemento que cumpla %2.</translation>
    </message>
    <message>
        <source>%1 must match the pattern %2.</source>
        <translation>%1 debe coincidir con el patrón %2.</translation>
    </message>
    <message>
        <source>%1 must not fit %2.</source>
        <translation>%1 no debe cumplir %2.</translation>
    </message>
    <message>
        <source>%1 must not hold the same item twice.</source>
        <translation>%1 no debe tener elementos repetidos.</translation>
    </message>
    <message>
        <source>%1 must now be %2 (was %3).</source>
        <translation>%1 ahora debe ser %2 (antes: %3).</translation>
    </message>
    <message>
        <source>%1 must now be %2.</source>
        <translation>%1 ahora debe ser %2.</translation>
    </message>
    <message>
        <source>%1 must now be one of: %2.</source>
        <translation>%1 ahora debe cumplir una de estas opciones: %2.</translation>
    </message>
    <message>
        <source>%1 must now fit exactly one of its alternatives.</source>
        <translation>%1 ahora debe cumplir exactamente una de sus alternativas.</translation>
    </message>
    <message>
        <source>%1 must now match %2.</source>
        <translation>%1 ahora debe coincidir con %2.</translation>
    </message>
    <message>
        <source>%1 must now not match %2.</source>
        <translation>%1 ahora no debe coincidir con %2.</translation>
    </message>
    <message>
        <source>%1 names its dialect, %2, another way.</source>
        <translation>%1 nombra su dialecto, %2, de otra forma.</translation>
    </message>
    <message>
        <source>%1 names no properties, as before.</source>
        <translation>%1 no nombra ninguna propiedad, como antes.</translation>
    </message>
    <message>
        <source>%1 needs Node.js, which is not on the PATH.</source>
        <translation>%1 necesita Node.js, que no está en el PATH.</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>%1 nuevas</translation>
    </message>
    <message>
        <source>%1 no longer accepts %2.</source>
        <translation>%1 ya no acepta %2.</translation>
    </message>
    <message>
        <source>%1 no longer defaults to %2.</source>
        <translation>%1 ya no tiene el valor predeterminado %2.</translation>
    </message>
    <message>
        <source>%1 no longer has a schema.</source>
        <translation>%1 ya no tiene esquema.</translation>
    </message>
    <message>
        <source>%1 no longer has to be %2.</source>
        <translation>%1 ya no tiene que ser %2.</translation>
    </message>
    <message>
        <source>%1 no longer has to be one of: %2.</source>
        <translation>%1 ya no tiene que cumplir una de estas opciones: %2.</translation>
    </message>
    <message>
        <source>%1 no longer has to match %2.</source>
        <translation>%1 ya no tiene que coincidir con %2.</translation>
    </message>
    <message>
        <source>%1 not approved</source>
        <translation>%1 sin aprobar</translation>
    </message>
    <message>
        <source>%1 now accepts %2, and no longer %3.</source>
        <translation>%1 ahora acepta %2, y ya no %3.</translation>
    </message>
    <message>
        <source>%1 now accepts only %2.</source>
        <translation>%1 ahora solo acepta %2.</translation>
    </message>
    <message>
        <source>%1 now accepts properties that it does not name.</source>
        <translation>%1 ahora acepta propiedades que no nombra.</translation>
    </message>
    <message>
        <source>%1 now also accepts %2.</source>
        <translation>%1 ahora también acepta %2.</translation>
    </message>
    <message>
        <source>%1 now defaults to %2 (was %3).</source>
        <translation>%1 ahora tiene el valor predeterminado %2 (antes: %3).</translation>
    </message>
    <message>
        <source>%1 now defaults to %2.</source>
        <translation>%1 ahora tiene el valor predeterminado %2.</translation>
    </message>
    <message>
        <source>%1 now has a schema.</source>
        <translation>%1 ahora tiene esquema.</translation>
    </message>
    <message>
        <source>%1 now refuses properties that it does not name.</source>
        <translation>%1 ahora rechaza las propiedades que no nombra.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 changed</source>
        <translation>Con cambios: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 differ from the base.</source>
        <translation>%1 de %2 difieren de la base.</translation>
    </message>
    <message>
        <source>%1 of %2 is written another way.</source>
        <translation>%1 de %2 se escribe de otra forma.</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%1 de %2 superadas</translation>
    </message>
    <message>
        <source>%1 of %2 passed, not sandboxed</source>
        <translation>%1 de %2 superadas, sin aislar</translation>
    </message>
    <message>
        <source>%1 of %2 reviewed</source>
        <translation>Revisadas: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 steps passed on tree %3</source>
        <translation>%1 de %2 pasos superados en el árbol %3</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 en %2: %3</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 pares</translation>
    </message>
    <message>
        <source>%1 passed in %2.</source>
        <translation>%1 pasó en %2.</translation>
    </message>
    <message>
        <source>%1 passed its login check.</source>
        <translation>%1 superó la comprobación de su sesión.</translation>
    </message>
    <message>
        <source>%1 processes</source>
        <translation>%1 procesos</translation>
    </message>
    <message>
        <source>%1 projects</source>
        <translation>%1 proyectos</translation>
    </message>
    <message>
        <source>%1 published the branch %2 to %3.</source>
        <translation>%1 publicó la rama %2 en %3.</translation>
    </message>
    <message>
        <source>%1 puts files in Git LFS, and Forge cannot check those out.</source>
        <translation>%1 guarda archivos en Git LFS, y Forge no puede extraerlos.</translation>
    </message>
    <message>
        <source>%1 refused the connection.</source>
        <translation>%1 rechazó la conexión.</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 rechazadas</translation>
    </message>
    <message>
        <source>%1 rejected the run.</source>
        <translation>%1 rechazó la ejecución.</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 eliminadas</translation>
    </message>
    <message>
        <source>%1 renamed</source>
        <translation>%1 renombradas</translation>
    </message>
    <message>
        <source>%1 reported an error: %2</source>
        <translation>%1 informó de un error: %2</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 ejecuciones</translation>
    </message>
    <message>
        <source>%1 runs %2, limited to %3</source>
        <translation>%1 ejecuta %2, con estos límites: %3</translation>
    </message>
    <message>
        <source>%1 runs are queued already.</source>
        <translation>Ya hay %1 ejecuciones en cola.</translation>
    </message>
    <message>
        <source>%1 runs need a decision.</source>
        <translation>%1 ejecuciones esperan una decisión.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 s ago</source>
        <translation>hace %1 s</translation>
    </message>
    <message>
        <source>%1 screenshots have been rejected.</source>
        <translation>Se rechazaron %1 capturas.</translation>
    </message>
    <message>
        <source>%1 screenshots were not approved.</source>
        <translation>No se aprobaron %1 capturas.</translation>
    </message>
    <message>
        <source>%1 secrets</source>
        <translation>%1 secretos</translation>
    </message>
    <message>
        <source>%1 shares no history with %2 here.</source>
        <translation>Aquí %1 no comparte historial con %2.</translation>
    </message>
    <message>
        <source>%1 spaces</source>
        <translation>%1 espacios</translation>
    </message>
    <message>
        <source>%1 starts a fresh one for each command.</source>
        <translation>%1 inicia uno nuevo para cada comando.</translation>
    </message>
    <message>
        <source>%1 stayed on after its report, and was ended.</source>
        <translation>%1 siguió activo después de su informe, y se le puso fin.</translation>
    </message>
    <message>
        <source>%1 takes exactly one value.</source>
        <translation>%1 lleva exactamente un valor.</translation>
    </message>
    <message>
        <source>%1 tests are removed.</source>
        <translation>Se eliminan %1 pruebas.</translation>
    </message>
    <message>
        <source>%1 that did not change</source>
        <translation>%1 que no cambiaron</translation>
    </message>
    <message>
        <source>%1 to review</source>
        <translation>%1 por revisar</translation>
    </message>
    <message>
        <source>%1 tools</source>
        <translation>%1 herramientas</translation>
    </message>
    <message>
        <source>%1 tools will be approved</source>
        <translation>Se aprobarán %1 herramientas</translation>
    </message>
    <message>
        <source>%1 tools will be rejected</source>
        <translation>Se rechazarán %1 herramientas</translation>
    </message>
    <message>
        <source>%1 uses %2 object ids, which Forge cannot read.</source>
        <translation>%1 usa identificadores de objeto %2, que Forge no puede leer.</translation>
    </message>
    <message>
        <source>%1 views</source>
        <translation>%1 vistas</translation>
    </message>
    <message>
        <source>%1 was made by a newer Forge.</source>
        <translation>%1 se creó con un Forge más reciente.</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 se eliminó.</translation>
    </message>
    <message>
        <source>%1 was removed. It was %2.</source>
        <translation>%1 se eliminó. Era %2.</translation>
    </message>
    <message>
        <source>%1 was written by a later Forge.</source>
        <translation>%1 se escribió con un Forge más reciente.</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 palabras</translation>
    </message>
    <message>
        <source>%1 wrote more than %2 MiB of output.</source>
        <translation>%1 escribió más de %2 MiB de salida.</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1, y %2 más</translation>
    </message>
    <message>
        <source>%1, at FORGE_DATABASE_URL</source>
        <translation>%1, en FORGE_DATABASE_URL</translation>
    </message>
    <message>
        <source>%1, browser.image: %2</source>
        <translation>%1, browser.image: %2</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1, por %2</translation>
    </message>
    <message>
        <source>%1, by %2, %3</source>
        <translation>%1, desplazamiento de %2, %3</translation>
    </message>
    <message>
        <source>%1, by %2, as the signer says</source>
        <translation>%1, por %2, según el firmante</translation>
    </message>
    <message>
        <source>%1, driven by %2</source>
        <translation>%1, controlado por %2</translation>
    </message>
    <message>
        <source>%1, line %2, %3: %4</source>
        <translation>%1, línea %2, %3: %4</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, línea %2, columna %3: %4</translation>
    </message>
    <message>
        <source>%1, line %2: “%3” is not valid TOML. %4.</source>
        <translation>%1, línea %2: «%3» no es TOML válido. %4.</translation>
    </message>
    <message>
        <source>%1, of which %2 redacted</source>
        <translation>%1; con omisiones: %2</translation>
    </message>
    <message>
        <source>%1, or leave it blank.</source>
        <translation>%1, o déjelo en blanco.</translation>
    </message>
    <message>
        <source>%1, or start a run with the program&apos;s default.</source>
        <translation>%1, o inicie una ejecución con el predeterminado del programa.</translation>
    </message>
    <message>
        <source>%1, private to this home</source>
        <translation>%1, privada de esta carpeta de Forge</translation>
    </message>
    <message>
        <source>%1, revision %2: %3</source>
        <translation>%1, revisión %2: %3</translation>
    </message>
    <message>
        <source>%1, with %2 free</source>
        <translation>%1, con %2 libres</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1. One of: %2</source>
        <translation>%1. Uno de estos valores: %2</translation>
    </message>
    <message>
        <source>%1. Repeat it for any of: %2</source>
        <translation>%1. Se puede repetir con cualquiera de estos valores: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1; %2 rejected, %3 unseen</source>
        <translation>%1; rechazadas: %2, sin ver: %3</translation>
    </message>
    <message>
        <source>%1; - asks for it, or reads standard input</source>
        <translation>%1; con - se pregunta o se lee de la entrada estándar</translation>
    </message>
    <message>
        <source>%1; repeatable, and &apos;&apos; for none</source>
        <translation>%1; se puede repetir, y &apos;&apos; significa ninguno</translation>
    </message>
    <message>
        <source>%1x%2 changed at %3, %4</source>
        <translation>Cambió una región de %1x%2 en %3, %4</translation>
    </message>
    <message>
        <source>%1x%2 inserted at %3, %4</source>
        <translation>Se insertó una región de %1x%2 en %3, %4</translation>
    </message>
    <message>
        <source>%1x%2 removed at %3, %4</source>
        <translation>Se quitó una región de %1x%2 en %3, %4</translation>
    </message>
    <message>
        <source>%1… is more than %2 folders deep.</source>
        <translation>%1… tiene más de %2 niveles de carpetas.</translation>
    </message>
    <message>
        <source>&amp;Approve %1 tools without reading their pages</source>
        <translation>&amp;Aprobar %1 herramientas sin leer sus páginas</translation>
    </message>
    <message>
        <source>&amp;Approve 1 tool without reading its page</source>
        <translation>&amp;Aprobar 1 herramienta sin leer su página</translation>
    </message>
    <message>
        <source>&amp;Core</source>
        <translation>&amp;Núcleo</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecución</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>A&amp;justes</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&apos;forge schema digest&apos; prints the names of its tools.</source>
        <translation>&apos;forge schema digest&apos; muestra los nombres de sus herramientas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; became &quot;%2&quot;</source>
        <translation>«%1» pasó a ser «%2»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks different</source>
        <translation>«%1» se ve diferente</translation>
    </message>
    <message>
        <source>--out overlaps %1, which is being compared.</source>
        <translation>--out se superpone con %1, que se está comparando.</translation>
    </message>
    <message>
        <source>--tree takes the whole id of a Git tree.</source>
        <translation>--tree lleva el id completo de un árbol de Git.</translation>
    </message>
    <message>
        <source>1 alternative</source>
        <translation>1 alternativa</translation>
    </message>
    <message>
        <source>1 approved</source>
        <translation>1 aprobada</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 cambio</translation>
    </message>
    <message>
        <source>1 change is only marked as read. The mark and its note are not saved until its tools are approved.</source>
        <translation>1 cambio solo está marcado como leído. La marca y su nota no se guardan hasta que se aprueben sus herramientas.</translation>
    </message>
    <message>
        <source>1 changed</source>
        <translation>1 cambiada</translation>
    </message>
    <message>
        <source>1 decision was not saved, and does not count.</source>
        <translation>1 decisión no se guardó, y no cuenta.</translation>
    </message>
    <message>
        <source>1 entry</source>
        <translation>1 entrada</translation>
    </message>
    <message>
        <source>1 failed</source>
        <translation>1 falló</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 archivo</translation>
    </message>
    <message>
        <source>1 finding</source>
        <translation>1 hallazgo</translation>
    </message>
    <message>
        <source>1 flag</source>
        <translation>1 alerta</translation>
    </message>
    <message>
        <source>1 has a decision, and keeps it</source>
        <translation>1 ya tiene una decisión, y la conserva</translation>
    </message>
    <message>
        <source>1 has other changes, and stays to review</source>
        <translation>1 tiene otros cambios, y queda por revisar</translation>
    </message>
    <message>
        <source>1 image</source>
        <translation>1 imagen</translation>
    </message>
    <message>
        <source>1 is of high risk, and is approved only on its own page</source>
        <translation>1 es de riesgo alto, y solo se aprueba en su propia página</translation>
    </message>
    <message>
        <source>1 new</source>
        <translation>1 nueva</translation>
    </message>
    <message>
        <source>1 not approved</source>
        <translation>1 sin aprobar</translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation>1 par</translation>
    </message>
    <message>
        <source>1 rejected</source>
        <translation>1 rechazada</translation>
    </message>
    <message>
        <source>1 removed</source>
        <translation>1 eliminada</translation>
    </message>
    <message>
        <source>1 renamed</source>
        <translation>1 renombrada</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 ejecución</translation>
    </message>
    <message>
        <source>1 that did not change</source>
        <translation>1 que no cambió</translation>
    </message>
    <message>
        <source>1 to review</source>
        <translation>1 por revisar</translation>
    </message>
    <message>
        <source>1 tool</source>
        <translation>1 herramienta</translation>
    </message>
    <message>
        <source>1 tool will be approved</source>
        <translation>Se aprobará 1 herramienta</translation>
    </message>
    <message>
        <source>1 tool will be rejected</source>
        <translation>Se rechazará 1 herramienta</translation>
    </message>
    <message>
        <source>1 view</source>
        <translation>1 vista</translation>
    </message>
    <message>
        <source>1 word</source>
        <translation>1 palabra</translation>
    </message>
    <message>
        <source>A %1 request takes no body.</source>
        <translation>Una solicitud %1 no lleva cuerpo.</translation>
    </message>
    <message>
        <source>A %1 request takes no query.</source>
        <translation>Una solicitud %1 no lleva parámetros de consulta.</translation>
    </message>
    <message>
        <source>A PEM file, for a private authority.</source>
        <translation>Un archivo PEM, para una autoridad privada.</translation>
    </message>
    <message>
        <source>A PNG or JPEG</source>
        <translation>Un PNG o JPEG</translation>
    </message>
    <message>
        <source>A PNG or a JPEG, exported at the viewport&apos;s size: %1.</source>
        <translation>Un PNG o un JPEG, exportado al tamaño de la ventana: %1.</translation>
    </message>
    <message>
        <source>A PostgreSQL server to use in place of the private one</source>
        <translation>Un servidor PostgreSQL que usar en lugar del privado</translation>
    </message>
    <message>
        <source>A backup fills a Forge that has no runs, projects or secrets. It replaces the tokens and settings that are here.</source>
        <translation>Una copia de seguridad se restaura en un Forge sin ejecuciones, proyectos ni secretos. Reemplaza los tokens y los ajustes que haya aquí.</translation>
    </message>
    <message>
        <source>A block of %1 × %2 px was inserted.</source>
        <translation>Se insertó un bloque de %1 × %2 px.</translation>
    </message>
    <message>
        <source>A block of %1 × %2 px was removed.</source>
        <translation>Se quitó un bloque de %1 × %2 px.</translation>
    </message>
    <message>
        <source>A brief and a provider go together.</source>
        <translation>El encargo y el proveedor van juntos.</translation>
    </message>
    <message>
        <source>A brief has 1 to %1 characters.</source>
        <translation>Un encargo tiene de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>A bundle holds at most %1 parts of %2 MiB each, and %3 GiB in all.</source>
        <translation>Un paquete contiene como máximo %1 partes de %2 MiB cada una, y %3 GiB en total.</translation>
    </message>
    <message>
        <source>A bundle is read-only</source>
        <translation>Un paquete es de solo lectura</translation>
    </message>
    <message>
        <source>A bundle is read-only, and holds one run.</source>
        <translation>Un paquete es de solo lectura, y contiene una sola ejecución.</translation>
    </message>
    <message>
        <source>A call could reach either. Keep one, or report it to the server&apos;s author.</source>
        <translation>Una llamada podría llegar a cualquiera de las dos. Deje solo una, o informe al autor del servidor.</translation>
    </message>
    <message>
        <source>A comment has 1 to %1 characters.</source>
        <translation>Un comentario tiene de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>A comment&apos;s place is an x and a y, neither of them negative.</source>
        <translation>La posición de un comentario consta de los valores x e y, ninguno de ellos negativo.</translation>
    </message>
    <message>
        <source>A container has %1 to %2 MiB of memory.</source>
        <translation>Un contenedor tiene de %1 a %2 MiB de memoria.</translation>
    </message>
    <message>
        <source>A container has %1 to %2 cores.</source>
        <translation>Un contenedor tiene de %1 a %2 núcleos.</translation>
    </message>
    <message>
        <source>A container has %1 to %2 processes.</source>
        <translation>Un contenedor tiene de %1 a %2 procesos.</translation>
    </message>
    <message>
        <source>A container was started, but it did not answer.</source>
        <translation>Se inició un contenedor, pero no respondió.</translation>
    </message>
    <message>
        <source>A core&apos;s address holds no user name, password, query or fragment.</source>
        <translation>La dirección de un núcleo no lleva usuario, contraseña, consulta ni fragmento.</translation>
    </message>
    <message>
        <source>A core&apos;s name is 1 to 64 letters, digits, spaces and . _ : -</source>
        <translation>El nombre de un núcleo tiene de 1 a 64 letras, dígitos, espacios y . _ : -</translation>
    </message>
    <message>
        <source>A file from Back up or forge backup</source>
        <translation>Un archivo de «Crear copia» o de forge backup</translation>
    </message>
    <message>
        <source>A file from forge backup</source>
        <translation>Un archivo de forge backup</translation>
    </message>
    <message>
        <source>A file from forge run export</source>
        <translation>Un archivo de forge run export</translation>
    </message>
    <message>
        <source>A file from git diff or git format-patch</source>
        <translation>Un archivo de git diff o git format-patch</translation>
    </message>
    <message>
        <source>A file that holds the vault&apos;s master key</source>
        <translation>Un archivo que contiene la clave maestra de la bóveda</translation>
    </message>
    <message>
        <source>A file: URL names the core&apos;s own disk, and opening that to a run is a decision.</source>
        <translation>Una URL file: apunta al disco del propio núcleo, y abrirlo a una ejecución es una decisión.</translation>
    </message>
    <message>
        <source>A follow-up needs a note and a worker.</source>
        <translation>Una continuación necesita una nota y un agente.</translation>
    </message>
    <message>
        <source>A further name by which clients reach the server</source>
        <translation>Otro nombre con el que los clientes acceden al servidor</translation>
    </message>
    <message>
        <source>A gateway&apos;s address; blank for the vendor&apos;s service</source>
        <translation>La dirección de una pasarela; en blanco para el servicio del fabricante</translation>
    </message>
    <message>
        <source>A graphic beside &quot;%1&quot; changed</source>
        <translation>Cambió un gráfico junto a «%1»</translation>
    </message>
    <message>
        <source>A group is all that stands under one heading, or all the tools that share a change.</source>
        <translation>Un grupo es todo lo que está bajo un encabezado, o todas las herramientas que comparten un cambio.</translation>
    </message>
    <message>
        <source>A heuristic is a guess from wording, and can be wrong.</source>
        <translation>Una heurística es una suposición basada en la redacción, y puede fallar.</translation>
    </message>
    <message>
        <source>A key cannot be both stored and forgotten.</source>
        <translation>Una clave no se puede guardar y olvidar a la vez.</translation>
    </message>
    <message>
        <source>A later run carries this on</source>
        <translation>Una ejecución posterior continúa esta</translation>
    </message>
    <message>
        <source>A local or private HOST[:PORT] that set-up may reach too</source>
        <translation>Un HOST[:PUERTO] local o privado al que también puede acceder la preparación</translation>
    </message>
    <message>
        <source>A lock file cannot be standard input.</source>
        <translation>Un archivo de bloqueo no puede ser la entrada estándar.</translation>
    </message>
    <message>
        <source>A long stretch of blank space pushes part of the text out of sight.</source>
        <translation>Un largo tramo en blanco deja parte del texto fuera de la vista.</translation>
    </message>
    <message>
        <source>A multiple of</source>
        <translation>Múltiplo de</translation>
    </message>
    <message>
        <source>A name is one plain line of 1 to %1 characters.</source>
        <translation>Un nombre es una sola línea de texto simple, de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>A note, which is saved with the decision</source>
        <translation>Una nota, que se guarda con la decisión</translation>
    </message>
    <message>
        <source>A page cannot vouch for itself. Check the bundle that it came in, with:</source>
        <translation>Una página no puede dar fe de sí misma. Compruebe el paquete en el que llegó, con:</translation>
    </message>
    <message>
        <source>A page has 1 to %1 entries.</source>
        <translation>Una página tiene de 1 a %1 entradas.</translation>
    </message>
    <message>
        <source>A page of this many, 1 to 500, in place of all</source>
        <translation>Una página con esta cantidad, de 1 a 500, en lugar de todo</translation>
    </message>
    <message>
        <source>A passphrase has at least %1 characters.</source>
        <translation>Una frase de contraseña tiene al menos %1 caracteres.</translation>
    </message>
    <message>
        <source>A path on %1. The login is the core&apos;s too: one on this computer is not used.</source>
        <translation>Una ruta de %1. La sesión también es la del núcleo: no se usa la de este equipo.</translation>
    </message>
    <message>
        <source>A period of %1 days is out of range.</source>
        <translation>Un periodo de %1 días está fuera del rango permitido.</translation>
    </message>
    <message>
        <source>A prerequisite is missing: %1.</source>
        <translation>Falta un requisito: %1.</translation>
    </message>
    <message>
        <source>A project is one Git repository, with what you permit its runs.</source>
        <translation>Un proyecto es un repositorio Git, junto con lo que usted permite a sus ejecuciones.</translation>
    </message>
    <message>
        <source>A project&apos;s name has 1 to 100 characters.</source>
        <translation>El nombre de un proyecto tiene de 1 a 100 caracteres.</translation>
    </message>
    <message>
        <source>A provider&apos;s API key would be kept here.</source>
        <translation>Aquí se guardaría la clave de API de un proveedor.</translation>
    </message>
    <message>
        <source>A proxy ends TLS, so plain HTTP is allowed off the loopback</source>
        <translation>Un proxy se encarga de TLS, así que se permite HTTP sin cifrar fuera de loopback</translation>
    </message>
    <message>
        <source>A proxy may have lost the core. Check that forge serve is running behind it.</source>
        <translation>Puede que un proxy haya perdido el núcleo. Compruebe que forge serve está en marcha detrás de él.</translation>
    </message>
    <message>
        <source>A quote is left open in: %1</source>
        <translation>Faltan las comillas de cierre en: %1</translation>
    </message>
    <message>
        <source>A remote core and its token, in place of the current core</source>
        <translation>Un núcleo remoto y su token, en lugar del núcleo actual</translation>
    </message>
    <message>
        <source>A remote is reached with the core&apos;s Git credentials.</source>
        <translation>A un remoto se accede con las credenciales de Git del núcleo.</translation>
    </message>
    <message>
        <source>A remote is reached with your own Git credentials.</source>
        <translation>A un remoto se accede con sus propias credenciales de Git.</translation>
    </message>
    <message>
        <source>A repository cannot change these.</source>
        <translation>Un repositorio no puede cambiar estos ajustes.</translation>
    </message>
    <message>
        <source>A repository&apos;s URL is stored and shown, so it cannot hold a login or a query.</source>
        <translation>La URL de un repositorio se guarda y se muestra, así que no puede llevar credenciales ni consulta.</translation>
    </message>
    <message>
        <source>A request has at most %1 values, %2 fields in an object and %3 levels.</source>
        <translation>Una solicitud tiene como máximo %1 valores, %2 campos por objeto y %3 niveles.</translation>
    </message>
    <message>
        <source>A request id for a remote core is ASCII, with no spaces.</source>
        <translation>El id de una solicitud a un núcleo remoto es ASCII, sin espacios.</translation>
    </message>
    <message>
        <source>A request id has at most %1 characters.</source>
        <translation>El id de una solicitud tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A request needs exactly one Host header, with a host name in it.</source>
        <translation>Una solicitud necesita exactamente una cabecera Host, con un nombre de host.</translation>
    </message>
    <message>
        <source>A request to %1 was refused.</source>
        <translation>Se denegó una solicitud a %1.</translation>
    </message>
    <message>
        <source>A request&apos;s address and headers take at most %1 bytes.</source>
        <translation>La dirección y las cabeceras de una solicitud ocupan como máximo %1 bytes.</translation>
    </message>
    <message>
        <source>A request&apos;s body has at most %1 bytes.</source>
        <translation>El cuerpo de una solicitud ocupa como máximo %1 bytes.</translation>
    </message>
    <message>
        <source>A reset removes %1 secrets for good.</source>
        <translation>Restablecer la bóveda elimina %1 secretos para siempre.</translation>
    </message>
    <message>
        <source>A reset removes one secret for good.</source>
        <translation>Restablecer la bóveda elimina un secreto para siempre.</translation>
    </message>
    <message>
        <source>A restore would replace what this Forge holds: %1.</source>
        <translation>Una restauración reemplazaría lo que contiene este Forge: %1.</translation>
    </message>
    <message>
        <source>A rootless engine needs cgroups v2, with the controllers delegated to this account. Or go without them: forge project set PROJECT %1</source>
        <translation>Un motor sin root necesita cgroups v2, con los controladores delegados a esta cuenta. O prescinda de esos límites: forge project set PROYECTO %1</translation>
    </message>
    <message>
        <source>A run can have 0 to %1 repairs.</source>
        <translation>Una ejecución puede tener de 0 a %1 reparaciones.</translation>
    </message>
    <message>
        <source>A run has at most %1 comments.</source>
        <translation>Una ejecución tiene como máximo %1 comentarios.</translation>
    </message>
    <message>
        <source>A run takes exactly one source for its change.</source>
        <translation>Una ejecución toma su cambio de un único origen.</translation>
    </message>
    <message>
        <source>A saved core, or local for this computer</source>
        <translation>Un núcleo guardado, o local para este equipo</translation>
    </message>
    <message>
        <source>A saved core, or local, in place of the current one</source>
        <translation>Un núcleo guardado, o local, en lugar del actual</translation>
    </message>
    <message>
        <source>A saved tools/list result, or - for standard input</source>
        <translation>Un resultado guardado de tools/list, o - para la entrada estándar</translation>
    </message>
    <message>
        <source>A schema must be an object, true or false.</source>
        <translation>Un esquema debe ser un objeto, true o false.</translation>
    </message>
    <message>
        <source>A screenshot&apos;s id, or the start of it</source>
        <translation>El id de una captura, o su principio</translation>
    </message>
    <message>
        <source>A second tool is named “%1”; the first is on line %2.</source>
        <translation>Hay una segunda herramienta llamada «%1»; la primera está en la línea %2.</translation>
    </message>
    <message>
        <source>A selector is blank.</source>
        <translation>Hay un selector en blanco.</translation>
    </message>
    <message>
        <source>A server executes 1 to %1 runs at a time.</source>
        <translation>Un servidor lleva a cabo de 1 a %1 ejecuciones a la vez.</translation>
    </message>
    <message>
        <source>A set-up command, used where there is no forge.toml</source>
        <translation>Un comando de preparación, para cuando no hay forge.toml</translation>
    </message>
    <message>
        <source>A signer&apos;s name has 1 to %1 visible characters.</source>
        <translation>El nombre de un firmante tiene de 1 a %1 caracteres visibles.</translation>
    </message>
    <message>
        <source>A stream resumes after the number of an event.</source>
        <translation>Un flujo se reanuda a partir del número de un evento.</translation>
    </message>
    <message>
        <source>A time limit of %1 s is out of range.</source>
        <translation>Un límite de tiempo de %1 s está fuera del rango permitido.</translation>
    </message>
    <message>
        <source>A timeout is 1 to 86,400 seconds.</source>
        <translation>El tiempo límite va de 1 a 86 400 segundos.</translation>
    </message>
    <message>
        <source>A token from forge token create</source>
        <translation>Un token de forge token create</translation>
    </message>
    <message>
        <source>A token lasts 1 to %1 days.</source>
        <translation>Un token dura de 1 a %1 días.</translation>
    </message>
    <message>
        <source>A token lets a person or a program use this core from elsewhere.</source>
        <translation>Un token permite que una persona o un programa use este núcleo desde otro lugar.</translation>
    </message>
    <message>
        <source>A token&apos;s name is 1 to 64 letters, digits, spaces and . _ @ -</source>
        <translation>El nombre de un token tiene de 1 a 64 letras, dígitos, espacios y . _ @ -</translation>
    </message>
    <message>
        <source>A tool&apos;s name</source>
        <translation>El nombre de una herramienta</translation>
    </message>
    <message>
        <source>A variable or path holds a NUL character.</source>
        <translation>Una variable o una ruta contiene un carácter NUL.</translation>
    </message>
    <message>
        <source>A web origin whose pages may call the server</source>
        <translation>Un origen web cuyas páginas pueden llamar al servidor</translation>
    </message>
    <message>
        <source>A worker edits a private copy of your repository. Forge runs your checks on the result in a sandbox, and takes screenshots. You review that evidence, and publish a branch with exactly the tree that you accepted. To see it work, run: forge sample --wait</source>
        <translation>Un agente edita una copia privada de su repositorio. Forge ejecuta sus comprobaciones sobre el resultado en un entorno aislado, y toma capturas. Usted revisa esa evidencia y publica una rama que contiene exactamente el árbol que aceptó. Para verlo funcionar, ejecute: forge sample --wait</translation>
    </message>
    <message>
        <source>A worker runs only in a sandbox.</source>
        <translation>Un agente solo se ejecuta en un entorno aislado.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>API key of %1</source>
        <translation>Clave de API de %1</translation>
    </message>
    <message>
        <source>Abandoned runs</source>
        <translation>Ejecuciones abandonadas</translation>
    </message>
    <message>
        <source>Abandoned runs keep their logs and screenshots for %1 days.</source>
        <translation>Las ejecuciones abandonadas conservan sus registros y capturas durante %1 días.</translation>
    </message>
    <message>
        <source>Abandoned runs keep their logs and screenshots for 1 day.</source>
        <translation>Las ejecuciones abandonadas conservan sus registros y capturas durante 1 día.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Accept a run&apos;s verified tree</source>
        <translation>Aceptar el árbol verificado de una ejecución</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>Aceptar igualmente</translation>
    </message>
    <message>
        <source>Accept it, or reject it with a follow-up.</source>
        <translation>Acéptela, o recházela con una continuación.</translation>
    </message>
    <message>
        <source>Accept this run</source>
        <translation>Aceptar esta ejecución</translation>
    </message>
    <message>
        <source>Accept without approving every screenshot</source>
        <translation>Aceptar sin aprobar todas las capturas</translation>
    </message>
    <message>
        <source>Acceptance closed this review</source>
        <translation>La aceptación cerró esta revisión</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptada</translation>
    </message>
    <message>
        <source>Accepted by %1</source>
        <translation>Aceptada por %1</translation>
    </message>
    <message>
        <source>Accepted by %1, %2</source>
        <translation>Aceptada por %1, %2</translation>
    </message>
    <message>
        <source>Accepted by %1, %2.</source>
        <translation>Aceptada por %1, %2.</translation>
    </message>
    <message>
        <source>Accepted over %1 screenshots that were not approved</source>
        <translation>Aceptada pese a %1 capturas sin aprobar</translation>
    </message>
    <message>
        <source>Accepted over one screenshot that was not approved</source>
        <translation>Aceptada pese a una captura sin aprobar</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Activity past %1 lines a turn is not kept.</source>
        <translation>No se guarda la actividad que supere las %1 líneas por turno.</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Tamaño real</translation>
    </message>
    <message>
        <source>Add [[browser.pages]] with route = &quot;/&quot;.</source>
        <translation>Añada [[browser.pages]] con route = &quot;/&quot;.</translation>
    </message>
    <message>
        <source>Add [[checks]] to %1 and commit it.</source>
        <translation>Añada [[checks]] a %1 y haga commit.</translation>
    </message>
    <message>
        <source>Add a [browser] table to forge.toml, and Forge captures each page before and after.</source>
        <translation>Añada una tabla [browser] a forge.toml, y Forge capturará cada página antes y después.</translation>
    </message>
    <message>
        <source>Add a line such as %1 = %2.</source>
        <translation>Añada una línea como %1 = %2.</translation>
    </message>
    <message>
        <source>Add a project</source>
        <translation>Añadir un proyecto</translation>
    </message>
    <message>
        <source>Add a project…</source>
        <translation>Añadir un proyecto…</translation>
    </message>
    <message>
        <source>Add a repository as a project</source>
        <translation>Añadir un repositorio como proyecto</translation>
    </message>
    <message>
        <source>Add it again.</source>
        <translation>Vuelva a añadirlo.</translation>
    </message>
    <message>
        <source>Add one of %1.</source>
        <translation>Añada una de estas claves: %1.</translation>
    </message>
    <message>
        <source>Add project</source>
        <translation>Añadir proyecto</translation>
    </message>
    <message>
        <source>Add repositories, and set what each may do</source>
        <translation>Añadir repositorios y definir qué puede hacer cada uno</translation>
    </message>
    <message>
        <source>Add some, as in steps = [{ click = &quot;#save&quot; }, { state = &quot;Saved&quot; }].</source>
        <translation>Añada algunos, como en steps = [{ click = &quot;#save&quot; }, { state = &quot;Guardado&quot; }].</translation>
    </message>
    <message>
        <source>Add that user to /etc/passwd, or allow user namespaces.</source>
        <translation>Añada ese usuario a /etc/passwd, o permita los espacios de nombres de usuario.</translation>
    </message>
    <message>
        <source>Add the server&apos;s reply to initialize or server/discover to the file.</source>
        <translation>Añada al archivo la respuesta del servidor a initialize o a server/discover.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadida</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot;</source>
        <translation>Se añadió «%1»</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Admitted</source>
        <translation>Admitida</translation>
    </message>
    <message>
        <source>Admitted for screenshots</source>
        <translation>Admitidas para las capturas</translation>
    </message>
    <message>
        <source>Admitted hosts</source>
        <translation>Hosts admitidos</translation>
    </message>
    <message>
        <source>Admitted images</source>
        <translation>Imágenes admitidas</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>After, with the differences tinted</source>
        <translation>Después, con las diferencias coloreadas</translation>
    </message>
    <message>
        <source>After. There is no earlier image.</source>
        <translation>Después. No hay imagen anterior.</translation>
    </message>
    <message>
        <source>Agree on what to build.</source>
        <translation>Acordar qué se va a construir.</translation>
    </message>
    <message>
        <source>Align shifted content</source>
        <translation>Alinear el contenido desplazado</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>All %1 of the server&apos;s connections are in use.</source>
        <translation>Las %1 conexiones del servidor están en uso.</translation>
    </message>
    <message>
        <source>All %1 of this run&apos;s browser checks have been used.</source>
        <translation>Ya se usaron las %1 comprobaciones de navegador de esta ejecución.</translation>
    </message>
    <message>
        <source>All %1 parts are as they were signed, and the journal&apos;s hash chain holds.</source>
        <translation>Las %1 partes están tal como se firmaron, y la cadena de hashes del diario está intacta.</translation>
    </message>
    <message>
        <source>All output: forge run logs %1</source>
        <translation>Toda la salida: forge run logs %1</translation>
    </message>
    <message>
        <source>All passed</source>
        <translation>Todas pasaron</translation>
    </message>
    <message>
        <source>All that changed and have no verdict yet; for clear, all that have one</source>
        <translation>Todas las que cambiaron y aún no tienen veredicto; con clear, todas las que lo tienen</translation>
    </message>
    <message>
        <source>All that share the change with this signature</source>
        <translation>Todas las que comparten el cambio con esta firma</translation>
    </message>
    <message>
        <source>Allow unprivileged user namespaces (docs/sandbox.md says how for Docker and Ubuntu). Or, for code that you trust, choose: forge project set PROJECT --runner host</source>
        <translation>Permita los espacios de nombres de usuario sin privilegios (docs/sandbox.md explica cómo en Docker y Ubuntu). O, si confía en el código, elija: forge project set PROYECTO --runner host</translation>
    </message>
    <message>
        <source>Allowed a connection to %1.</source>
        <translation>Se permitió una conexión a %1.</translation>
    </message>
    <message>
        <source>Also accepts, rejects, publishes, changes settings and makes tokens.</source>
        <translation>Además acepta, rechaza, publica, cambia ajustes y crea tokens.</translation>
    </message>
    <message>
        <source>Also push earlier commits that the remote lacks</source>
        <translation>Enviar también los commits anteriores que le falten al remoto</translation>
    </message>
    <message>
        <source>Also starts, cancels and retries runs.</source>
        <translation>Además inicia, cancela y reintenta ejecuciones.</translation>
    </message>
    <message>
        <source>Altered</source>
        <translation>Alterada</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>An API key is 8 to 8,192 ASCII characters, without spaces.</source>
        <translation>Una clave de API tiene de 8 a 8192 caracteres ASCII, sin espacios.</translation>
    </message>
    <message>
        <source>An API key, kept in the vault and used in place of the program&apos;s own login</source>
        <translation>Una clave de API, que se guarda en la bóveda y se usa en lugar de la sesión del programa</translation>
    </message>
    <message>
        <source>An active token is called %1 already.</source>
        <translation>Ya hay un token activo llamado %1.</translation>
    </message>
    <message>
        <source>An approval covers the whole of a tool, read or not: %1.</source>
        <translation>Una aprobación abarca toda la herramienta, se haya leído o no: %1.</translation>
    </message>
    <message>
        <source>An area of %1 × %2 px changed.</source>
        <translation>Cambió un área de %1 × %2 px.</translation>
    </message>
    <message>
        <source>An earlier check is also named “%1”.</source>
        <translation>Una comprobación anterior también se llama «%1».</translation>
    </message>
    <message>
        <source>An earlier revision in place of the newest</source>
        <translation>Una revisión anterior en lugar de la más reciente</translation>
    </message>
    <message>
        <source>An endpoint holds no user name, password, query or fragment.</source>
        <translation>La dirección del servicio no lleva usuario, contraseña, consulta ni fragmento.</translation>
    </message>
    <message>
        <source>An endpoint is an https:// address, or an http:// one on the loopback.</source>
        <translation>La dirección del servicio empieza por https://, o por http:// si es de loopback.</translation>
    </message>
    <message>
        <source>An image that forge.toml may ask for</source>
        <translation>Una imagen que forge.toml puede pedir</translation>
    </message>
    <message>
        <source>An image&apos;s ID needs the prefix “sha256:”.</source>
        <translation>El ID de una imagen necesita el prefijo «sha256:».</translation>
    </message>
    <message>
        <source>An object or an array should begin here.</source>
        <translation>Aquí debería empezar un objeto o una lista.</translation>
    </message>
    <message>
        <source>And %1 more, which --json lists.</source>
        <translation>Y %1 más, que se listan con --json.</translation>
    </message>
    <message>
        <source>Another core is called %1 already.</source>
        <translation>Ya hay otro núcleo llamado %1.</translation>
    </message>
    <message>
        <source>Another fetch of %1 is taking long.</source>
        <translation>Otro fetch de %1 está tardando mucho.</translation>
    </message>
    <message>
        <source>Another key is trusted as %1.</source>
        <translation>Ya se confía en otra clave con el nombre %1.</translation>
    </message>
    <message>
        <source>Another process holds %1.</source>
        <translation>Otro proceso tiene bloqueado %1.</translation>
    </message>
    <message>
        <source>Another program already listens at %1. Stop it, or choose another port.</source>
        <translation>Otro programa ya escucha en %1. Deténgalo, o elija otro puerto.</translation>
    </message>
    <message>
        <source>Another project is called %1.</source>
        <translation>Ya hay otro proyecto llamado %1.</translation>
    </message>
    <message>
        <source>Another repository, by its Git URL</source>
        <translation>Otro repositorio, por su URL de Git</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Cualquier valor</translation>
    </message>
    <message>
        <source>Anyone can make a key, so do not rely on this until its sender has given you their fingerprint.</source>
        <translation>Cualquiera puede crear una clave, así que no confíe en esto hasta que el remitente le haya dado su huella.</translation>
    </message>
    <message>
        <source>Anyone can make a key. Ask the sender what `forge signer show` prints, and if it is this fingerprint, run: forge signer trust %1 --name NAME</source>
        <translation>Cualquiera puede crear una clave. Pregunte al remitente qué muestra `forge signer show` y, si es esta huella, ejecute: forge signer trust %1 --name NOMBRE</translation>
    </message>
    <message>
        <source>Anyone could have written what it holds.</source>
        <translation>Cualquiera podría haber escrito lo que contiene.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Approve all %1</source>
        <translation>Aprobar las %1</translation>
    </message>
    <message>
        <source>Approve all with this change</source>
        <translation>Aprobar todas las que tienen este cambio</translation>
    </message>
    <message>
        <source>Approve changed screenshots</source>
        <translation>Aprobar capturas que cambiaron</translation>
    </message>
    <message>
        <source>Approve only the tools that you use.</source>
        <translation>Apruebe solo las herramientas que use.</translation>
    </message>
    <message>
        <source>Approve the group…</source>
        <translation>Aprobar el grupo…</translation>
    </message>
    <message>
        <source>Approve this group?</source>
        <translation>¿Aprobar este grupo?</translation>
    </message>
    <message>
        <source>Approve this screenshot</source>
        <translation>Aprobar esta captura</translation>
    </message>
    <message>
        <source>Approve tools in a lock file: those named, or all that are undecided</source>
        <translation>Aprobar herramientas en un archivo de bloqueo: las indicadas, o todas las que están sin decidir</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobada</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Aprobada por %1</translation>
    </message>
    <message>
        <source>Approved in %1</source>
        <translation>Aprobación guardada en %1</translation>
    </message>
    <message>
        <source>Approved only if you say so: %1</source>
        <translation>Se aprueban solo si usted lo indica: %1</translation>
    </message>
    <message>
        <source>Approved with this change: %1</source>
        <translation>Se aprueban con este cambio: %1</translation>
    </message>
    <message>
        <source>Approved, but in neither list.</source>
        <translation>Aprobada, pero no está en ninguna de las dos listas.</translation>
    </message>
    <message>
        <source>Approved: %1. Rejected: %2. Left to review: %3.</source>
        <translation>Aprobadas: %1. Rechazadas: %2. Por revisar: %3.</translation>
    </message>
    <message>
        <source>Approving a removal takes it out of the lock file, so no note is kept</source>
        <translation>Aprobar una eliminación la quita del archivo de bloqueo, así que no se guarda nota</translation>
    </message>
    <message>
        <source>Approximation</source>
        <translation>Aproximación</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Arguments for %1 cannot be checked. At %2: %3</source>
        <translation>No se pueden comprobar los argumentos de %1. En %2: %3</translation>
    </message>
    <message>
        <source>As served</source>
        <translation>Tal como se sirvió</translation>
    </message>
    <message>
        <source>Ask again in a moment. If nothing changes, look at what it did before using a new id.</source>
        <translation>Vuelva a pedirlo en un momento. Si nada cambia, revise qué hizo antes de usar un id nuevo.</translation>
    </message>
    <message>
        <source>Ask for it again.</source>
        <translation>Vuelva a pedirlo.</translation>
    </message>
    <message>
        <source>Ask for less at a time.</source>
        <translation>Pida menos de una vez.</translation>
    </message>
    <message>
        <source>Ask for the bundle again.</source>
        <translation>Vuelva a pedir el paquete.</translation>
    </message>
    <message>
        <source>Ask the sender for the fingerprint that `forge signer show` prints, and give that.</source>
        <translation>Pida al remitente la huella que muestra `forge signer show`, e indíquela.</translation>
    </message>
    <message>
        <source>Ask the sender for their key&apos;s fingerprint, by another way than the bundle came. This computer will then trust every bundle that the key signs.</source>
        <translation>Pida al remitente la huella de su clave, por una vía distinta de la del paquete. Este equipo confiará entonces en todos los paquetes que firme esa clave.</translation>
    </message>
    <message>
        <source>Ask the server for the remaining pages, and add its replies to the end of the file.</source>
        <translation>Pida al servidor las páginas restantes, y añada sus respuestas al final del archivo.</translation>
    </message>
    <message>
        <source>Assurance</source>
        <translation>Aseguramiento</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Como mínimo</translation>
    </message>
    <message>
        <source>At least %1 characters</source>
        <translation>Al menos %1 caracteres</translation>
    </message>
    <message>
        <source>At least %1 items</source>
        <translation>Al menos %1 elementos</translation>
    </message>
    <message>
        <source>At least %1 members</source>
        <translation>Al menos %1 miembros</translation>
    </message>
    <message>
        <source>At least 1 character</source>
        <translation>Al menos 1 carácter</translation>
    </message>
    <message>
        <source>At least 1 item</source>
        <translation>Al menos 1 elemento</translation>
    </message>
    <message>
        <source>At least 1 member</source>
        <translation>Al menos 1 miembro</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>At most %1 are allowed.</source>
        <translation>Se permiten como máximo %1.</translation>
    </message>
    <message>
        <source>At most %1 characters</source>
        <translation>Como máximo %1 caracteres</translation>
    </message>
    <message>
        <source>At most %1 items</source>
        <translation>Como máximo %1 elementos</translation>
    </message>
    <message>
        <source>At most %1 members</source>
        <translation>Como máximo %1 miembros</translation>
    </message>
    <message>
        <source>At most 1 character</source>
        <translation>Como máximo 1 carácter</translation>
    </message>
    <message>
        <source>At most 1 item</source>
        <translation>Como máximo 1 elemento</translation>
    </message>
    <message>
        <source>At most 1 member</source>
        <translation>Como máximo 1 miembro</translation>
    </message>
    <message>
        <source>Authenticated</source>
        <translation>Autenticado</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Crear copia</translation>
    </message>
    <message>
        <source>Back up to</source>
        <translation>Guardar la copia en</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Crear copia…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Backup made</source>
        <translation>Fecha de la copia</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Backups are made on the server</source>
        <translation>Las copias de seguridad se hacen en el servidor</translation>
    </message>
    <message>
        <source>Bad input</source>
        <translation>Entrada no válida</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Base commit</source>
        <translation>Commit base</translation>
    </message>
    <message>
        <source>Base64</source>
        <translation>Base64</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Before or after</source>
        <translation>Antes o después</translation>
    </message>
    <message>
        <source>Before. There is no later image.</source>
        <translation>Antes. No hay imagen posterior.</translation>
    </message>
    <message>
        <source>Begin it with one slash and use no backslash, as in &quot;/items?page=2&quot;.</source>
        <translation>Empiece con una sola barra y no use barras invertidas, como en &quot;/items?page=2&quot;.</translation>
    </message>
    <message>
        <source>Begin the address with https://. A token that was sent has travelled unencrypted.</source>
        <translation>Empiece la dirección con https://. Si se envió un token, viajó sin cifrar.</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Parpadeo</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>Branch or commit</source>
        <translation>Rama o commit</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Encargo</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Cadena rota</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Navegador</translation>
    </message>
    <message>
        <source>Browser check %1 failed. %2</source>
        <translation>Falló la comprobación de navegador %1. %2</translation>
    </message>
    <message>
        <source>Browser image</source>
        <translation>Imagen del navegador</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Build a browser image from %1, as docs/containers.md shows.</source>
        <translation>Construya una imagen de navegador a partir de %1, como explica docs/containers.md.</translation>
    </message>
    <message>
        <source>Build or load it, or choose another: forge project set PROJECT --image</source>
        <translation>Constrúyala o cárguela, o elija otra: forge project set PROYECTO --image</translation>
    </message>
    <message>
        <source>Build or load it. If those digits are its ID, give them without the name: forge project set PROJECT --image %1</source>
        <translation>Constrúyala o cárguela. Si esos dígitos son su ID, indíquelos sin el nombre: forge project set PROYECTO --image %1</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>COMANDOS</translation>
    </message>
    <message>
        <source>CRLF line endings</source>
        <translation>Finales de línea CRLF</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Cachés</translation>
    </message>
    <message>
        <source>Can no longer be run as a task.</source>
        <translation>Ya no se puede ejecutar como tarea.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancel it, or wait for it to end.</source>
        <translation>Cancélela, o espere a que termine.</translation>
    </message>
    <message>
        <source>Cancel run</source>
        <translation>Cancelar ejecución</translation>
    </message>
    <message>
        <source>Cancel this run</source>
        <translation>Cancelar esta ejecución</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Canonical</source>
        <translation>Canónico</translation>
    </message>
    <message>
        <source>Canonical JSON and digest</source>
        <translation>JSON canónico y hash</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Autoridad de certificación</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Change %1 and one other file</source>
        <translation>Cambiar %1 y otro archivo</translation>
    </message>
    <message>
        <source>Change %2 and %1 other files</source>
        <translation>Cambiar %2 y otros %1 archivos</translation>
    </message>
    <message>
        <source>Change a project&apos;s settings for later runs</source>
        <translation>Cambiar los ajustes de un proyecto para las próximas ejecuciones</translation>
    </message>
    <message>
        <source>Change a provider&apos;s settings for later runs</source>
        <translation>Cambiar los ajustes de un proveedor para las próximas ejecuciones</translation>
    </message>
    <message>
        <source>Change its settings with forge project set.</source>
        <translation>Cambie sus ajustes con forge project set.</translation>
    </message>
    <message>
        <source>Change the retention…</source>
        <translation>Cambiar la retención…</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiada</translation>
    </message>
    <message>
        <source>Changed</source>
        <comment>plural</comment>
        <translation>Cambiadas</translation>
    </message>
    <message>
        <source>Changed screenshots</source>
        <translation>Capturas cambiadas</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Changes apply to later runs.</source>
        <translation>Los cambios se aplican a las próximas ejecuciones.</translation>
    </message>
    <message>
        <source>Changes apply to later runs. A run keeps the settings that it started with.</source>
        <translation>Los cambios se aplican a las próximas ejecuciones. Cada ejecución conserva los ajustes con los que empezó.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Check %1.</source>
        <translation>Revise %1.</translation>
    </message>
    <message>
        <source>Check a bundle; exit 0 only if it is intact and its signer is trusted</source>
        <translation>Comprobar un paquete; sale con 0 solo si está intacto y su firmante es de confianza</translation>
    </message>
    <message>
        <source>Check a provider&apos;s login and model, without generating</source>
        <translation>Comprobar la sesión y el modelo de un proveedor, sin generar nada</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Check it with `forge provider test %1`, then retry the run.</source>
        <translation>Compruébelo con `forge provider test %1` y reintente la ejecución.</translation>
    </message>
    <message>
        <source>Check its first line, its headers, and its Content-Length or chunks.</source>
        <translation>Revise su primera línea, sus cabeceras y su Content-Length o sus fragmentos.</translation>
    </message>
    <message>
        <source>Check that `%1 --version` works. A Snap cannot run in the sandbox.</source>
        <translation>Compruebe que `%1 --version` funciona. Un Snap no se puede ejecutar en el entorno aislado.</translation>
    </message>
    <message>
        <source>Check that `%1 info` works for this account. docs/containers.md says what Forge needs.</source>
        <translation>Compruebe que `%1 info` funciona con esta cuenta. docs/containers.md explica qué necesita Forge.</translation>
    </message>
    <message>
        <source>Check that git push works in the repository without asking for a password.</source>
        <translation>Compruebe que git push funciona en el repositorio sin pedir una contraseña.</translation>
    </message>
    <message>
        <source>Check that it serves https on that port.</source>
        <translation>Compruebe que sirve https en ese puerto.</translation>
    </message>
    <message>
        <source>Check that its server is running, and listens on that port.</source>
        <translation>Compruebe que su servidor está en marcha y escucha en ese puerto.</translation>
    </message>
    <message>
        <source>Check that no proxy changes its replies, and that both sides are the same release of Forge.</source>
        <translation>Compruebe que ningún proxy altera sus respuestas, y que ambos lados tienen la misma versión de Forge.</translation>
    </message>
    <message>
        <source>Check that this is the right file.</source>
        <translation>Compruebe que es el archivo correcto.</translation>
    </message>
    <message>
        <source>Check the .gitignore files.</source>
        <translation>Revise los archivos .gitignore.</translation>
    </message>
    <message>
        <source>Check the URL, and that Git can fetch it on the core&apos;s machine without asking for a password.</source>
        <translation>Revise la URL, y que Git pueda obtenerla desde la máquina del núcleo sin pedir una contraseña.</translation>
    </message>
    <message>
        <source>Check the address, and the settings of any proxy in front of the core.</source>
        <translation>Revise la dirección y, si hay un proxy delante del núcleo, sus ajustes.</translation>
    </message>
    <message>
        <source>Check the address, the network and any proxy.</source>
        <translation>Revise la dirección, la red y el proxy, si lo hay.</translation>
    </message>
    <message>
        <source>Check the arguments of a call against its tool&apos;s schema</source>
        <translation>Comprobar los argumentos de una llamada con el esquema de su herramienta</translation>
    </message>
    <message>
        <source>Check the name, or fetch it first.</source>
        <translation>Revise el nombre, o haga fetch primero.</translation>
    </message>
    <message>
        <source>Check the name, or push it first.</source>
        <translation>Revise el nombre, o haga push primero.</translation>
    </message>
    <message>
        <source>Check the network and the provider&apos;s endpoint, then test again.</source>
        <translation>Revise la red y la dirección del proveedor, y vuelva a probar.</translation>
    </message>
    <message>
        <source>Check the network, and that the server is running.</source>
        <translation>Revise la red, y que el servidor esté en marcha.</translation>
    </message>
    <message>
        <source>Check the path and its permissions, then try again.</source>
        <translation>Revise la ruta y sus permisos, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Check the prerequisites again</source>
        <translation>Volver a comprobar los requisitos</translation>
    </message>
    <message>
        <source>Check the two paths.</source>
        <translation>Revise las dos rutas.</translation>
    </message>
    <message>
        <source>Check whether it took effect before you send it again.</source>
        <translation>Compruebe si tuvo efecto antes de volver a enviarla.</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Comprobado</translation>
    </message>
    <message>
        <source>Checking %2: %1</source>
        <translation>Comprobando %2: %1</translation>
    </message>
    <message>
        <source>Checking these arguments against the tool&apos;s schema takes too much work.</source>
        <translation>Comprobar estos argumentos con el esquema de la herramienta exige demasiado trabajo.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Choose All to see the screenshots.</source>
        <translation>Elija «Todas» para ver las capturas.</translation>
    </message>
    <message>
        <source>Choose a PNG or a JPEG.</source>
        <translation>Elija un PNG o un JPEG.</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>Elegir una copia de seguridad</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <source>Choose a limit in that range.</source>
        <translation>Elija un límite dentro de ese rango.</translation>
    </message>
    <message>
        <source>Choose a longer one, such as five random words.</source>
        <translation>Elija una más larga, como cinco palabras al azar.</translation>
    </message>
    <message>
        <source>Choose a name that begins and ends with a letter or a digit.</source>
        <translation>Elija un nombre que empiece y termine con una letra o un dígito.</translation>
    </message>
    <message>
        <source>Choose a number in that range, or 0 for no limit.</source>
        <translation>Elija un número de ese rango, o 0 para no poner límite.</translation>
    </message>
    <message>
        <source>Choose a number in that range.</source>
        <translation>Elija un número dentro de ese rango.</translation>
    </message>
    <message>
        <source>Choose a patch</source>
        <translation>Elegir un parche</translation>
    </message>
    <message>
        <source>Choose a patch file.</source>
        <translation>Elija un archivo de parche.</translation>
    </message>
    <message>
        <source>Choose a repository</source>
        <translation>Elegir un repositorio</translation>
    </message>
    <message>
        <source>Choose a short one, such as &quot;%1&quot;.</source>
        <translation>Elija uno corto, como &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose a tool or a change from the list.</source>
        <translation>Elija una herramienta o un cambio de la lista.</translation>
    </message>
    <message>
        <source>Choose a working tree</source>
        <translation>Elegir un árbol de trabajo</translation>
    </message>
    <message>
        <source>Choose an image that has the program, with forge project set %1 --image, and retry.</source>
        <translation>Elija una imagen que tenga el programa, con forge project set %1 --image, y reintente.</translation>
    </message>
    <message>
        <source>Choose an image without it, or Podman, which can leave volumes out.</source>
        <translation>Elija una imagen que no lo tenga, o Podman, que puede omitir los volúmenes.</translation>
    </message>
    <message>
        <source>Choose another lock file…</source>
        <translation>Elegir otro archivo de bloqueo…</translation>
    </message>
    <message>
        <source>Choose another name, or add --replace.</source>
        <translation>Elija otro nombre, o añada --replace.</translation>
    </message>
    <message>
        <source>Choose another name, or first run: %1</source>
        <translation>Elija otro nombre, o ejecute antes: %1</translation>
    </message>
    <message>
        <source>Choose another name, or move it away.</source>
        <translation>Elija otro nombre, o muévalo a otro lugar.</translation>
    </message>
    <message>
        <source>Choose another name, or revoke that one first.</source>
        <translation>Elija otro nombre, o revoque primero ese token.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Elija otro nombre.</translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation>Elija otra ubicación.</translation>
    </message>
    <message>
        <source>Choose between this computer and remote cores</source>
        <translation>Elegir entre este equipo y los núcleos remotos</translation>
    </message>
    <message>
        <source>Choose how long the evidence of abandoned runs is kept</source>
        <translation>Elegir cuánto tiempo se conserva la evidencia de las ejecuciones abandonadas</translation>
    </message>
    <message>
        <source>Choose one file, or two to compare.</source>
        <translation>Elija un archivo, o dos para compararlos.</translation>
    </message>
    <message>
        <source>Choose one from 1 to %1.</source>
        <translation>Elija un valor de 1 a %1.</translation>
    </message>
    <message>
        <source>Choose one in that range.</source>
        <translation>Elija un valor dentro de ese rango.</translation>
    </message>
    <message>
        <source>Choose one of %1 with forge core use, or add it with forge login.</source>
        <translation>Elija entre %1 con forge core use, o añádalo con forge login.</translation>
    </message>
    <message>
        <source>Choose or name a lock file</source>
        <translation>Elegir o nombrar un archivo de bloqueo</translation>
    </message>
    <message>
        <source>Choose the certificates</source>
        <translation>Elegir los certificados</translation>
    </message>
    <message>
        <source>Choose the core that commands and the studio work with</source>
        <translation>Elegir el núcleo con el que trabajan los comandos y el estudio</translation>
    </message>
    <message>
        <source>Choose the design image</source>
        <translation>Elegir la imagen de diseño</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Elegir el programa</translation>
    </message>
    <message>
        <source>Choose whose exported evidence is trusted</source>
        <translation>Elegir de quién se acepta la evidencia exportada</translation>
    </message>
    <message>
        <source>Chromium did not start: %1</source>
        <translation>Chromium no se inició: %1</translation>
    </message>
    <message>
        <source>Chromium, for %1 screenshots</source>
        <translation>Chromium, para %1 capturas</translation>
    </message>
    <message>
        <source>Chromium, for one screenshot</source>
        <translation>Chromium, para una captura</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Lo que afirma</translation>
    </message>
    <message>
        <source>Claude Code asks the service again after an error (%1).</source>
        <translation>Claude Code repite la solicitud al servicio tras un error (%1).</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Quitar los filtros</translation>
    </message>
    <message>
        <source>Click to move the pin. Enter saves, Esc cancels.</source>
        <translation>Haga clic para mover el marcador. Intro guarda, Esc cancela.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close it.</source>
        <translation>Ciérrelas.</translation>
    </message>
    <message>
        <source>Close one, or try again in a moment.</source>
        <translation>Cierre uno, o vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>Close other programs.</source>
        <translation>Cierre otros programas.</translation>
    </message>
    <message>
        <source>Close the other Forge programs, then try again.</source>
        <translation>Cierre los demás programas de Forge y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Code can do whatever you can.</source>
        <translation>El código puede hacer todo lo que usted puede hacer.</translation>
    </message>
    <message>
        <source>Code sees none of your other files.</source>
        <translation>El código no ve ningún otro archivo suyo.</translation>
    </message>
    <message>
        <source>Code sees only an image, and has limits.</source>
        <translation>El código solo ve una imagen, y tiene límites.</translation>
    </message>
    <message>
        <source>Combine or remove some.</source>
        <translation>Combine o elimine algunos.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Commands and the studio now use %1, with the token %2 (%3).</source>
        <translation>Los comandos y el estudio usan ahora %1, con el token %2 (%3).</translation>
    </message>
    <message>
        <source>Commands now use this computer&apos;s own core.</source>
        <translation>Los comandos usan ahora el núcleo de este equipo.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentar</translation>
    </message>
    <message>
        <source>Comments and findings</source>
        <translation>Comentarios y hallazgos</translation>
    </message>
    <message>
        <source>Commit a forge.toml, or keep a check in the settings: forge project set %1 --check &apos;make test&apos;</source>
        <translation>Haga commit de un forge.toml, o guarde una comprobación en los ajustes: forge project set %1 --check &apos;make test&apos;</translation>
    </message>
    <message>
        <source>Commit a forge.toml, or keep checks in the project&apos;s settings.</source>
        <translation>Haga commit de un forge.toml, o guarde comprobaciones en los ajustes del proyecto.</translation>
    </message>
    <message>
        <source>Commit the change to a branch, and verify that.</source>
        <translation>Haga commit del cambio en una rama, y verifique esa rama.</translation>
    </message>
    <message>
        <source>Common ones are button, link, textbox, spinbutton, checkbox, combobox and heading.</source>
        <translation>Los más comunes son button, link, textbox, spinbutton, checkbox, combobox y heading.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Compare a page with a design image in later runs</source>
        <translation>Comparar una página con una imagen de diseño en las próximas ejecuciones</translation>
    </message>
    <message>
        <source>Compare a page with its base again</source>
        <translation>Volver a comparar una página con su base</translation>
    </message>
    <message>
        <source>Compare it with the operation&apos;s schema.</source>
        <translation>Compárelo con el esquema de la operación.</translation>
    </message>
    <message>
        <source>Compare pages with design images</source>
        <translation>Comparar páginas con imágenes de diseño</translation>
    </message>
    <message>
        <source>Compare screenshots, and check exported evidence</source>
        <translation>Comparar capturas y comprobar evidencia exportada</translation>
    </message>
    <message>
        <source>Compare two screenshots, or two folders of them</source>
        <translation>Comparar dos capturas, o dos carpetas de capturas</translation>
    </message>
    <message>
        <source>Compared %1 of %2</source>
        <translation>Comparados: %1 de %2</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Component folder</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Configurado</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Connect to a core</source>
        <translation>Conectar con un núcleo</translation>
    </message>
    <message>
        <source>Connect to a core…</source>
        <translation>Conectar con un núcleo…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Console error</source>
        <translation>Error de consola</translation>
    </message>
    <message>
        <source>Console error: %1</source>
        <translation>Error de consola: %1</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Contenedores</translation>
    </message>
    <message>
        <source>Containers of %1</source>
        <translation>Contenedores de %1</translation>
    </message>
    <message>
        <source>Control covered</source>
        <translation>Control tapado</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Copiar %1</translation>
    </message>
    <message>
        <source>Copy it again, or use another backup.</source>
        <translation>Vuelva a copiarlo, o use otra copia de seguridad.</translation>
    </message>
    <message>
        <source>Copy or capture it again.</source>
        <translation>Vuelva a copiarla o a capturarla.</translation>
    </message>
    <message>
        <source>Copy the canonical JSON</source>
        <translation>Copiar el JSON canónico</translation>
    </message>
    <message>
        <source>Copy the digest</source>
        <translation>Copiar el hash</translation>
    </message>
    <message>
        <source>Copy the fingerprint</source>
        <translation>Copiar la huella</translation>
    </message>
    <message>
        <source>Copy the key file of the Forge that was backed up to %1.</source>
        <translation>Copie a %1 el archivo de clave del Forge del que se hizo la copia de seguridad.</translation>
    </message>
    <message>
        <source>Copy the page as text</source>
        <translation>Copiar la página como texto</translation>
    </message>
    <message>
        <source>Copy the token for %1</source>
        <translation>Copie el token de %1</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>Cores for a container</source>
        <translation>Los núcleos de un contenedor</translation>
    </message>
    <message>
        <source>Correct it there, or save the file again.</source>
        <translation>Corríjalo allí, o vuelva a guardar el archivo.</translation>
    </message>
    <message>
        <source>Correct that line. Text goes in straight quotes, and the file is saved as UTF-8.</source>
        <translation>Corrija esa línea. El texto va entre comillas rectas, y el archivo se guarda en UTF-8.</translation>
    </message>
    <message>
        <source>Correct that value.</source>
        <translation>Corrija ese valor.</translation>
    </message>
    <message>
        <source>Correct the JSON.</source>
        <translation>Corrija el JSON.</translation>
    </message>
    <message>
        <source>Correct the arguments, and try again.</source>
        <translation>Corrija los argumentos, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Correct the regular expression.</source>
        <translation>Corrija la expresión regular.</translation>
    </message>
    <message>
        <source>Count from 0, 0 at its top left, or give no place for the whole image.</source>
        <translation>Cuente desde 0, 0 en su esquina superior izquierda, o no indique posición para referirse a toda la imagen.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Create %1 on %2 at commit %3, with tree %4</source>
        <translation>Crear %1 en %2 sobre el commit %3, con el árbol %4</translation>
    </message>
    <message>
        <source>Create a branch with exactly the accepted tree</source>
        <translation>Crear una rama que contenga exactamente el árbol aceptado</translation>
    </message>
    <message>
        <source>Create a token</source>
        <translation>Crear un token</translation>
    </message>
    <message>
        <source>Create a token…</source>
        <translation>Crear un token…</translation>
    </message>
    <message>
        <source>Create its branch: forge run publish %1 --to local, or --to a remote</source>
        <translation>Cree su rama: forge run publish %1 --to local, o --to y un remoto</translation>
    </message>
    <message>
        <source>Create its branch: forge run publish %1 --to origin</source>
        <translation>Cree su rama: forge run publish %1 --to origin</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>Created by</source>
        <translation>Creado por</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>DESCRIPCIÓN</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daños</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Days; 0 keeps everything</source>
        <translation>Días; 0 lo conserva todo</translation>
    </message>
    <message>
        <source>Deal with its branch in Git.</source>
        <translation>Gestione su rama en Git.</translation>
    </message>
    <message>
        <source>Deal with what Git reports, then try again.</source>
        <translation>Resuelva lo que indica Git y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>Decided: %1</source>
        <translation>Decididas: %1</translation>
    </message>
    <message>
        <source>Deciding</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Decisions are about the newest one. Choose it in the menu above.</source>
        <translation>Las decisiones se toman sobre la más reciente. Elíjala en el menú de arriba.</translation>
    </message>
    <message>
        <source>Decisions go to %1</source>
        <translation>Las decisiones van a %1</translation>
    </message>
    <message>
        <source>Declare scanners as checks in forge.toml.</source>
        <translation>Declare los analizadores como comprobaciones en forge.toml.</translation>
    </message>
    <message>
        <source>Declared in %1.</source>
        <translation>Se declara en %1.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Default branch</source>
        <translation>Rama predeterminada</translation>
    </message>
    <message>
        <source>Defined at</source>
        <translation>Se define en</translation>
    </message>
    <message>
        <source>Delete %1.</source>
        <translation>Elimine %1.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Deploy and observe</source>
        <translation>Despliegue y observación</translation>
    </message>
    <message>
        <source>Deploy the published branch with your own pipeline.</source>
        <translation>Despliegue la rama publicada con su propio proceso.</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Obsoleto</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Design image</source>
        <translation>Imagen de diseño</translation>
    </message>
    <message>
        <source>Detected by the %1 profile.</source>
        <translation>Se detectó con el perfil %1.</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialecto</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Quiso decir %1?</translation>
    </message>
    <message>
        <source>Did you mean “%1”? %2</source>
        <translation>¿Quiso decir «%1»? %2</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Do not unpack it. Ask for it again.</source>
        <translation>No lo descomprima. Vuelva a pedirlo.</translation>
    </message>
    <message>
        <source>Do this on the core that exported it.</source>
        <translation>Haga esto en el núcleo que lo exportó.</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Documentación</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Completada</translation>
    </message>
    <message>
        <source>Draft-07 has no %1, so this limits nothing.</source>
        <translation>Draft-07 no tiene %1, así que esto no limita nada.</translation>
    </message>
    <message>
        <source>Draft-07 ignores %1 beside a reference, so this limits nothing.</source>
        <translation>Draft-07 ignora %1 junto a una referencia, así que esto no limita nada.</translation>
    </message>
    <message>
        <source>Drag or scroll to pan, scroll with Ctrl to zoom, and double-click to comment.</source>
        <translation>Arrastre o use la rueda para desplazarse, use la rueda con Ctrl para el zoom, y haga doble clic para comentar.</translation>
    </message>
    <message>
        <source>ECMAScript has no “%1”.</source>
        <translation>ECMAScript no tiene «%1».</translation>
    </message>
    <message>
        <source>ENVIRONMENT</source>
        <translation>ENTORNO</translation>
    </message>
    <message>
        <source>EXIT STATUS</source>
        <translation>CÓDIGO DE SALIDA</translation>
    </message>
    <message>
        <source>Each check appears here with its log when it ends.</source>
        <translation>Cada comprobación aparece aquí con su registro al terminar.</translation>
    </message>
    <message>
        <source>Each entry&apos;s hash follows from the one before.</source>
        <translation>El hash de cada entrada se deriva del de la anterior.</translation>
    </message>
    <message>
        <source>Each is approved only on its own page.</source>
        <translation>Cada una se aprueba solo en su propia página.</translation>
    </message>
    <message>
        <source>Each is approved with the last of them.</source>
        <translation>Cada una se aprueba con el último de ellos.</translation>
    </message>
    <message>
        <source>Each of these has a decision.</source>
        <translation>Todas estas tienen una decisión.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>End a token at once</source>
        <translation>Revocar un token de inmediato</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Dirección del servicio</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Entry %1 of this list is not a tool.</source>
        <translation>La entrada %1 de esta lista no es una herramienta.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Every changed screenshot has a verdict.</source>
        <translation>Todas las capturas que cambiaron tienen veredicto.</translation>
    </message>
    <message>
        <source>Every text contains this.</source>
        <translation>Cualquier texto contiene esto.</translation>
    </message>
    <message>
        <source>Everything is kept.</source>
        <translation>Se conserva todo.</translation>
    </message>
    <message>
        <source>Everything that a backup holds.</source>
        <translation>Todo lo que contiene una copia de seguridad.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Evidence and Git packs</source>
        <translation>Evidencia y paquetes de Git</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Executable</source>
        <translation>Ejecutable</translation>
    </message>
    <message>
        <source>Executed by</source>
        <translation>A cargo de</translation>
    </message>
    <message>
        <source>Existing commits</source>
        <translation>Commits existentes</translation>
    </message>
    <message>
        <source>Exited with status %1.</source>
        <translation>Terminó con el código %1.</translation>
    </message>
    <message>
        <source>Exited with status 127: a program was not found.</source>
        <translation>Terminó con el código 127: no se encontró un programa.</translation>
    </message>
    <message>
        <source>Expected one such element, and found %1.</source>
        <translation>Se esperaba un solo elemento así, y se encontraron %1.</translation>
    </message>
    <message>
        <source>Expected one such element, and found none within %1 s.</source>
        <translation>Se esperaba un elemento así, y no se encontró ninguno en %1 s.</translation>
    </message>
    <message>
        <source>Expected “%1”, and found “%2”.</source>
        <translation>Se esperaba «%1», y se encontró «%2».</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Caducado</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Caduca</translation>
    </message>
    <message>
        <source>Expires after</source>
        <translation>Caduca tras</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export evidence</source>
        <translation>Exportar la evidencia</translation>
    </message>
    <message>
        <source>Export evidence…</source>
        <translation>Exportar la evidencia…</translation>
    </message>
    <message>
        <source>Export the run again.</source>
        <translation>Vuelva a exportar la ejecución.</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportación</translation>
    </message>
    <message>
        <source>FORGE_DATABASE_URL is set, so there is no private database to stop.</source>
        <translation>FORGE_DATABASE_URL está definida, así que no hay una base de datos privada que detener.</translation>
    </message>
    <message>
        <source>FORGE_URL names %1, and there is no token for it.</source>
        <translation>FORGE_URL indica %1, y no hay ningún token para ese núcleo.</translation>
    </message>
    <message>
        <source>Fail if a list is not what its lock file approves</source>
        <translation>Fallar si una lista no es lo que aprueba su archivo de bloqueo</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Obtener</translation>
    </message>
    <message>
        <source>Fetch it again, or take the change as a patch: forge run diff %1 --patch</source>
        <translation>Vuelva a hacer fetch, o tome el cambio como parche: forge run diff %1 --patch</translation>
    </message>
    <message>
        <source>Fetch it: %1</source>
        <translation>Descárguela: %1</translation>
    </message>
    <message>
        <source>Fetching the repository…</source>
        <translation>Obteniendo el repositorio…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Files are opened with no other option.</source>
        <translation>Al abrir archivos no se admite ninguna otra opción.</translation>
    </message>
    <message>
        <source>Fill an empty Forge from a backup</source>
        <translation>Restaurar una copia de seguridad en un Forge vacío</translation>
    </message>
    <message>
        <source>Fills an empty Forge from a backup.</source>
        <translation>Restaura una copia de seguridad en un Forge vacío.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter by page or by change</source>
        <translation>Filtrar por página o por cambio</translation>
    </message>
    <message>
        <source>Find in the diff</source>
        <translation>Buscar en las diferencias</translation>
    </message>
    <message>
        <source>Find in the log</source>
        <translation>Buscar en el registro</translation>
    </message>
    <message>
        <source>Find in this page</source>
        <translation>Buscar en esta página</translation>
    </message>
    <message>
        <source>Find out why the worker copied it. If you did not expect that, sign out and in again.</source>
        <translation>Averigüe por qué lo copió el agente. Si no lo esperaba, cierre la sesión y vuelva a iniciarla.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Finish without another. Verification takes its own screenshots.</source>
        <translation>Termine sin hacer otra. La verificación toma sus propias capturas.</translation>
    </message>
    <message>
        <source>First Tab stop</source>
        <translation>Primer foco del tabulador</translation>
    </message>
    <message>
        <source>Fit the whole page</source>
        <translation>Ajustar a la página completa</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Con alerta</translation>
    </message>
    <message>
        <source>Flagged: %1</source>
        <translation>Con alerta: %1</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>Follow it: forge run show %1 --wait</source>
        <translation>Sígala: forge run show %1 --wait</translation>
    </message>
    <message>
        <source>Follow the run to its end; exit 0 only if it is verified</source>
        <translation>Seguir la ejecución hasta el final; termina con 0 solo si queda verificada</translation>
    </message>
    <message>
        <source>Following run %1. Ctrl+C leaves it going.</source>
        <translation>Siguiendo la ejecución %1. Ctrl+C la deja en marcha.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Continúa</translation>
    </message>
    <message>
        <source>For every command. Not for secrets.</source>
        <translation>Para todos los comandos. No incluya secretos.</translation>
    </message>
    <message>
        <source>For more, add: --after %1</source>
        <translation>Para ver más, añada: --after %1</translation>
    </message>
    <message>
        <source>For older ones, add: --before %1</source>
        <translation>Para ver más antiguas, añada: --before %1</translation>
    </message>
    <message>
        <source>Forge can remove the logs and screenshots of abandoned runs by itself. Those of an accepted run are always kept.</source>
        <translation>Forge puede eliminar por sí solo los registros y las capturas de las ejecuciones abandonadas. Los de una ejecución aceptada se conservan siempre.</translation>
    </message>
    <message>
        <source>Forge cannot tell which branch is the default in %1.</source>
        <translation>Forge no puede determinar cuál es la rama predeterminada de %1.</translation>
    </message>
    <message>
        <source>Forge captures the pages after it has run the checks.</source>
        <translation>Forge captura las páginas después de ejecutar las comprobaciones.</translation>
    </message>
    <message>
        <source>Forge checks every change in a sandbox, and brings it here for your decision. Add a repository, or watch a real run of the sample, which needs no model account.</source>
        <translation>Forge comprueba cada cambio en un entorno aislado y lo trae aquí para que usted decida. Añada un repositorio, o vea una ejecución real del ejemplo, que no necesita una cuenta de ningún modelo.</translation>
    </message>
    <message>
        <source>Forge could not %1, because the disk is full.</source>
        <translation>Forge no pudo %1 porque el disco está lleno.</translation>
    </message>
    <message>
        <source>Forge could not %1: %2</source>
        <translation>Forge no pudo %1: %2</translation>
    </message>
    <message>
        <source>Forge could not %1: %2.</source>
        <translation>Forge no pudo %1: %2.</translation>
    </message>
    <message>
        <source>Forge could not connect to %1.</source>
        <translation>Forge no pudo conectarse a %1.</translation>
    </message>
    <message>
        <source>Forge could not keep a renewed login in %1.</source>
        <translation>Forge no pudo guardar una sesión renovada en %1.</translation>
    </message>
    <message>
        <source>Forge could not listen on %1: %2.</source>
        <translation>Forge no pudo escuchar en %1: %2.</translation>
    </message>
    <message>
        <source>Forge could not use its copy of the repository: %1.</source>
        <translation>Forge no pudo usar su copia del repositorio: %1.</translation>
    </message>
    <message>
        <source>Forge creates a branch with exactly the accepted tree, %1. It never moves a branch that exists.</source>
        <translation>Forge crea una rama que contiene exactamente el árbol aceptado, %1. Nunca mueve una rama existente.</translation>
    </message>
    <message>
        <source>Forge does not know this key.</source>
        <translation>Forge no conoce esta clave.</translation>
    </message>
    <message>
        <source>Forge ended before it learned the outcome.</source>
        <translation>Forge terminó antes de conocer el resultado.</translation>
    </message>
    <message>
        <source>Forge evidence</source>
        <translation>Evidencia de Forge</translation>
    </message>
    <message>
        <source>Forge has %1 by its URL, so the branch can only go there.</source>
        <translation>Forge conoce %1 por su URL, así que la rama solo puede ir allí.</translation>
    </message>
    <message>
        <source>Forge has all that it requires.</source>
        <translation>Forge tiene todo lo que necesita.</translation>
    </message>
    <message>
        <source>Forge is not connected to its database.</source>
        <translation>Forge no está conectado a su base de datos.</translation>
    </message>
    <message>
        <source>Forge is serving at %1</source>
        <translation>Forge atiende en %1</translation>
    </message>
    <message>
        <source>Forge lacks something that it requires.</source>
        <translation>A Forge le falta algo que necesita.</translation>
    </message>
    <message>
        <source>Forge records every command, connection and publication before it happens.</source>
        <translation>Forge registra cada comando, conexión y publicación antes de que ocurra.</translation>
    </message>
    <message>
        <source>Forge refused %1: %2</source>
        <translation>Forge denegó el acceso a %1: %2</translation>
    </message>
    <message>
        <source>Forge verifies what is in it now, with staged changes and new files, and without ignored ones.</source>
        <translation>Forge verifica lo que contiene ahora, con los cambios preparados y los archivos nuevos, y sin los ignorados.</translation>
    </message>
    <message>
        <source>Forge was stopped before it could %1.</source>
        <translation>Forge se detuvo antes de poder %1.</translation>
    </message>
    <message>
        <source>Forge was stopped during this run.</source>
        <translation>Forge se detuvo durante esta ejecución.</translation>
    </message>
    <message>
        <source>Forge will keep trying to reach it.</source>
        <translation>Forge seguirá intentando conectarse.</translation>
    </message>
    <message>
        <source>Forge works on a private copy. Your repository stays as it is.</source>
        <translation>Forge trabaja en una copia privada. Su repositorio queda como está.</translation>
    </message>
    <message>
        <source>Forge&apos;s executor; checks run in: %1</source>
        <translation>El ejecutor de Forge; las comprobaciones se ejecutan en: %1</translation>
    </message>
    <message>
        <source>Forge&apos;s executor; set-up runs in: %1</source>
        <translation>El ejecutor de Forge; la preparación se ejecuta en: %1</translation>
    </message>
    <message>
        <source>Forge&apos;s proxy serves CONNECT and http:// only.</source>
        <translation>El proxy de Forge solo atiende CONNECT y http://.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Forget a core</source>
        <translation>Olvidar un núcleo</translation>
    </message>
    <message>
        <source>Forget a core…</source>
        <translation>Olvidar un núcleo…</translation>
    </message>
    <message>
        <source>Forget a remote core and its token</source>
        <translation>Olvidar un núcleo remoto y su token</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Free some memory, then try again.</source>
        <translation>Libere memoria y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Free some space, or set FORGE_HOME to a folder on another disk.</source>
        <translation>Libere espacio, o apunte FORGE_HOME a una carpeta de otro disco.</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Freeze the settings, make a private copy and install its dependencies.</source>
        <translation>Fijar los ajustes, hacer una copia privada e instalar sus dependencias.</translation>
    </message>
    <message>
        <source>Frozen at commit %1</source>
        <translation>Fijada en el commit %1</translation>
    </message>
    <message>
        <source>Further activity is left out.</source>
        <translation>Se omite el resto de la actividad.</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Pasarela</translation>
    </message>
    <message>
        <source>Gateway address</source>
        <translation>Dirección de la pasarela</translation>
    </message>
    <message>
        <source>Git %1 is too old.</source>
        <translation>Git %1 es demasiado antiguo.</translation>
    </message>
    <message>
        <source>Git URL</source>
        <translation>URL de Git</translation>
    </message>
    <message>
        <source>Git cannot open %1: %2</source>
        <translation>Git no puede abrir %1: %2</translation>
    </message>
    <message>
        <source>Git is not installed.</source>
        <translation>Git no está instalado.</translation>
    </message>
    <message>
        <source>Git, with the operator&apos;s own credentials</source>
        <translation>Git, con las credenciales del operador</translation>
    </message>
    <message>
        <source>Give %1 in the JSON body.</source>
        <translation>Indique %1 en el cuerpo JSON.</translation>
    </message>
    <message>
        <source>Give %1 to %2 days.</source>
        <translation>Indique de %1 a %2 días.</translation>
    </message>
    <message>
        <source>Give %1.</source>
        <translation>Indique %1.</translation>
    </message>
    <message>
        <source>Give --brief with --provider codex or --provider claude-code.</source>
        <translation>Use --brief con --provider codex o --provider claude-code.</translation>
    </message>
    <message>
        <source>Give --brief with --provider, or --patch, --from or --uncommitted.</source>
        <translation>Use --brief con --provider, o bien --patch, --from o --uncommitted.</translation>
    </message>
    <message>
        <source>Give --host a name alone, such as forge.example.com.</source>
        <translation>Indique en --host solo un nombre, como forge.example.com.</translation>
    </message>
    <message>
        <source>Give --key-file or --forget-key.</source>
        <translation>Indique --key-file o --forget-key.</translation>
    </message>
    <message>
        <source>Give --listen an address of this machine, and a port that is free and that you may use.</source>
        <translation>Indique en --listen una dirección de esta máquina, y un puerto libre que usted pueda usar.</translation>
    </message>
    <message>
        <source>Give --max-runs a number in that range.</source>
        <translation>Indique en --max-runs un número dentro de ese rango.</translation>
    </message>
    <message>
        <source>Give --origin a scheme and a host, such as https://tools.example.com.</source>
        <translation>Indique en --origin un esquema y un host, como https://tools.example.com.</translation>
    </message>
    <message>
        <source>Give --project or --run.</source>
        <translation>Indique --project o --run.</translation>
    </message>
    <message>
        <source>Give --screenshot, --group or --all.</source>
        <translation>Indique --screenshot, --group o --all.</translation>
    </message>
    <message>
        <source>Give --tls-cert and --tls-key together.</source>
        <translation>Indique --tls-cert y --tls-key juntos.</translation>
    </message>
    <message>
        <source>Give --tls-cert and --tls-key, or --behind-proxy if a proxy in front of Forge ends TLS.</source>
        <translation>Indique --tls-cert y --tls-key, o --behind-proxy si un proxy delante de Forge se encarga de TLS.</translation>
    </message>
    <message>
        <source>Give --tool NAME or --instructions.</source>
        <translation>Indique --tool NOMBRE o --instructions.</translation>
    </message>
    <message>
        <source>Give 1 to %1 seconds.</source>
        <translation>Indique de 1 a %1 segundos.</translation>
    </message>
    <message>
        <source>Give HOST:PORT, such as 127.0.0.1:7420, 0.0.0.0:7420 or [::]:7420.</source>
        <translation>Indique HOST:PUERTO, como 127.0.0.1:7420, 0.0.0.0:7420 o [::]:7420.</translation>
    </message>
    <message>
        <source>Give a CSS selector, as in %1 = &quot;#save&quot;, or a role and a name, as in %1 = { role = &quot;button&quot;, name = &quot;Save&quot; }.</source>
        <translation>Indique un selector CSS, como en %1 = &quot;#save&quot;, o un rol y un nombre, como en %1 = { role = &quot;button&quot;, name = &quot;Guardar&quot; }.</translation>
    </message>
    <message>
        <source>Give a PEM file whose key has no passphrase.</source>
        <translation>Indique un archivo PEM cuya clave no tenga frase de contraseña.</translation>
    </message>
    <message>
        <source>Give a PEM file with the server&apos;s certificate first, and then its chain.</source>
        <translation>Indique un archivo PEM con el certificado del servidor primero, y después su cadena.</translation>
    </message>
    <message>
        <source>Give a file that forge backup wrote.</source>
        <translation>Indique un archivo escrito por forge backup.</translation>
    </message>
    <message>
        <source>Give a new token for %1.</source>
        <translation>Indique un token nuevo para %1.</translation>
    </message>
    <message>
        <source>Give a patch for git apply; the default in a pipe</source>
        <translation>Dar un parche para git apply; es lo predeterminado en una tubería</translation>
    </message>
    <message>
        <source>Give a remote core&apos;s address: forge login URL.</source>
        <translation>Indique la dirección de un núcleo remoto: forge login URL.</translation>
    </message>
    <message>
        <source>Give a whole file from forge run export.</source>
        <translation>Indique un archivo completo de forge run export.</translation>
    </message>
    <message>
        <source>Give a worker a brief, or have Forge verify a change that you already have.</source>
        <translation>Dé un encargo a un agente, o haga que Forge verifique un cambio que usted ya tiene.</translation>
    </message>
    <message>
        <source>Give all 64 digits of the fingerprint, or a file with what `forge signer show` prints.</source>
        <translation>Indique los 64 dígitos de la huella, o un archivo con lo que muestra `forge signer show`.</translation>
    </message>
    <message>
        <source>Give all 64 digits, as &apos;forge schema digest&apos; prints them.</source>
        <translation>Indique los 64 dígitos, tal como los muestra &apos;forge schema digest&apos;.</translation>
    </message>
    <message>
        <source>Give both, or neither for the whole image.</source>
        <translation>Indique ambos, o ninguno para referirse a toda la imagen.</translation>
    </message>
    <message>
        <source>Give decisions only to a person.</source>
        <translation>Dé el permiso de decidir solo a una persona.</translation>
    </message>
    <message>
        <source>Give each a step of its own.</source>
        <translation>Ponga cada clave en su propio paso.</translation>
    </message>
    <message>
        <source>Give each check a name of its own.</source>
        <translation>Dé a cada comprobación un nombre propio.</translation>
    </message>
    <message>
        <source>Give each its own name, as NAME: COMMAND.</source>
        <translation>Dé a cada uno su propio nombre, como NOMBRE: COMANDO.</translation>
    </message>
    <message>
        <source>Give each request an id of its own.</source>
        <translation>Dé a cada solicitud un id propio.</translation>
    </message>
    <message>
        <source>Give each state a name of its own.</source>
        <translation>Dé a cada estado un nombre distinto.</translation>
    </message>
    <message>
        <source>Give either --sample or --run.</source>
        <translation>Indique --sample o --run, pero no ambos.</translation>
    </message>
    <message>
        <source>Give it as https://HOST or https://HOST:PORT.</source>
        <translation>Indíquela como https://HOST o https://HOST:PUERTO.</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>Indíquelo una sola vez.</translation>
    </message>
    <message>
        <source>Give it to forge login or to Connect to a core, or set it as FORGE_TOKEN.</source>
        <translation>Úselo en forge login o en «Conectar con un núcleo», o defínalo como FORGE_TOKEN.</translation>
    </message>
    <message>
        <source>Give its fields in the query.</source>
        <translation>Indique sus campos en los parámetros de consulta.</translation>
    </message>
    <message>
        <source>Give its value as one line of text.</source>
        <translation>Indique su valor en una sola línea de texto.</translation>
    </message>
    <message>
        <source>Give more of the id.</source>
        <translation>Indique más caracteres del id.</translation>
    </message>
    <message>
        <source>Give one that has the project&apos;s tools: --image NAME@sha256:DIGEST</source>
        <translation>Indique una que tenga las herramientas del proyecto: --image NOMBRE@sha256:HASH</translation>
    </message>
    <message>
        <source>Give one to forge login %1, or set FORGE_URL and FORGE_TOKEN.</source>
        <translation>Pase uno a forge login %1, o defina FORGE_URL y FORGE_TOKEN.</translation>
    </message>
    <message>
        <source>Give the absolute path of an executable file, or leave it blank for the one on the PATH.</source>
        <translation>Indique la ruta absoluta de un archivo ejecutable, o déjelo en blanco para usar el del PATH.</translation>
    </message>
    <message>
        <source>Give the address alone. The token goes to forge login, or in FORGE_TOKEN.</source>
        <translation>Indique solo la dirección. El token se pasa a forge login, o en FORGE_TOKEN.</translation>
    </message>
    <message>
        <source>Give the address at which start_argv listens, such as %1.</source>
        <translation>Indique la dirección en la que escucha start_argv, como %1.</translation>
    </message>
    <message>
        <source>Give the arguments as one JSON object.</source>
        <translation>Indique los argumentos como un solo objeto JSON.</translation>
    </message>
    <message>
        <source>Give the file from forge run export, not what was unpacked from it.</source>
        <translation>Indique el archivo de forge run export, no lo que se extrajo de él.</translation>
    </message>
    <message>
        <source>Give the gateway&apos;s base address, or leave it blank for the vendor&apos;s service.</source>
        <translation>Indique la dirección base de la pasarela, o déjelo en blanco para usar el servicio del fabricante.</translation>
    </message>
    <message>
        <source>Give the id of the last event that arrived, in Last-Event-ID or in after.</source>
        <translation>Indique el id del último evento recibido, en Last-Event-ID o en after.</translation>
    </message>
    <message>
        <source>Give the key by itself, as the service issued it.</source>
        <translation>Indique solo la clave, tal como la emitió el servicio.</translation>
    </message>
    <message>
        <source>Give the key file&apos;s whole path.</source>
        <translation>Indique la ruta completa del archivo de clave.</translation>
    </message>
    <message>
        <source>Give the key that the certificate was made for.</source>
        <translation>Indique la clave para la que se emitió el certificado.</translation>
    </message>
    <message>
        <source>Give the name as the service lists it, or leave it blank for the program&apos;s default.</source>
        <translation>Indique el nombre tal como lo ofrece el servicio, o déjelo en blanco para usar el predeterminado del programa.</translation>
    </message>
    <message>
        <source>Give the name of a file that holds the secret, never the secret itself.</source>
        <translation>Indique el nombre de un archivo que contenga el secreto, nunca el secreto mismo.</translation>
    </message>
    <message>
        <source>Give the one that it was made with.</source>
        <translation>Indique la frase con la que se creó.</translation>
    </message>
    <message>
        <source>Give the secret by itself, on one line.</source>
        <translation>Indique solo el secreto, en una línea.</translation>
    </message>
    <message>
        <source>Give the words to look for.</source>
        <translation>Indique las palabras que se deben buscar.</translation>
    </message>
    <message>
        <source>Give up the secrets whose master key is lost</source>
        <translation>Renunciar a los secretos cuya clave maestra se perdió</translation>
    </message>
    <message>
        <source>HEAD</source>
        <translation>HEAD</translation>
    </message>
    <message>
        <source>HOST:PORT, where port 0 picks a free one; 127.0.0.1:7420 if left out</source>
        <translation>HOST:PUERTO, donde el puerto 0 elige uno libre; 127.0.0.1:7420 si se omite</translation>
    </message>
    <message>
        <source>Hand over work, and accept it on evidence</source>
        <translation>Delegue trabajo y acéptelo con evidencia</translation>
    </message>
    <message>
        <source>Hand work to coding agents, and accept it on evidence.</source>
        <translation>Delegue trabajo en agentes de programación y acéptelo con evidencia.</translation>
    </message>
    <message>
        <source>Has a finding</source>
        <translation>Tiene un hallazgo</translation>
    </message>
    <message>
        <source>Has a high-risk finding</source>
        <translation>Tiene un hallazgo de riesgo alto</translation>
    </message>
    <message>
        <source>Has no effect in this dialect</source>
        <translation>No tiene efecto en este dialecto</translation>
    </message>
    <message>
        <source>Has other changes</source>
        <translation>Tiene otros cambios</translation>
    </message>
    <message>
        <source>Have a worker carry on from here, with this note</source>
        <translation>Hacer que un agente continúe desde aquí, con esta nota</translation>
    </message>
    <message>
        <source>Have a worker make a change, or verify one made elsewhere</source>
        <translation>Hacer que un agente realice un cambio, o verificar uno hecho en otro lugar</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heurística</translation>
    </message>
    <message>
        <source>Heuristic: %1</source>
        <translation>Heurística: %1</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>High risk</source>
        <translation>Riesgo alto</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Resaltado</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Carpeta de Forge</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>How long it lasts, 1 to 3650; 90 if left out</source>
        <translation>Cuánto dura, de 1 a 3650; 90 si se omite</translation>
    </message>
    <message>
        <source>How many runs may go at once, 1 to 64; 2 if left out</source>
        <translation>Cuántas ejecuciones puede haber a la vez, de 1 a 64; 2 si se omite</translation>
    </message>
    <message>
        <source>How many, 1 to 500</source>
        <translation>La cantidad, de 1 a 500</translation>
    </message>
    <message>
        <source>How often failed checks go back to the worker, 0 to 3</source>
        <translation>Cuántas veces vuelven al agente las comprobaciones fallidas, de 0 a 3</translation>
    </message>
    <message>
        <source>How to report</source>
        <translation>El formato del informe</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>Idéntica</translation>
    </message>
    <message>
        <source>If a newer Forge made it, upgrade this one.</source>
        <translation>Si lo creó un Forge más reciente, actualice este.</translation>
    </message>
    <message>
        <source>If it downloads anything, allow that in the project&apos;s settings.</source>
        <translation>Si descarga algo, permítalo en los ajustes del proyecto.</translation>
    </message>
    <message>
        <source>If it is a link, point it at a committed file. In a partial clone, go online.</source>
        <translation>Si es un enlace, haga que apunte a un archivo incluido en el commit. En un clon parcial, conéctese a la red.</translation>
    </message>
    <message>
        <source>If it is self-signed or from a private authority, choose its PEM file as the Certificate authority in Connect to a core.</source>
        <translation>Si es autofirmado o de una autoridad privada, elija su archivo PEM como «Autoridad de certificación» en «Conectar con un núcleo».</translation>
    </message>
    <message>
        <source>If it needs more, raise the limit with forge project set %1 --memory, and retry.</source>
        <translation>Si necesita más, aumente el límite con forge project set %1 --memory, y reintente.</translation>
    </message>
    <message>
        <source>If that name is right, start forge serve with --host %1.</source>
        <translation>Si ese nombre es correcto, inicie forge serve con --host %1.</translation>
    </message>
    <message>
        <source>If the core serves TLS, begin its address with https.</source>
        <translation>Si el núcleo usa TLS, empiece su dirección con https.</translation>
    </message>
    <message>
        <source>If the first reply was lost, revoke what it made, and ask again with a new request id.</source>
        <translation>Si se perdió la primera respuesta, revoque lo que creó y vuelva a pedirlo con un id de solicitud nuevo.</translation>
    </message>
    <message>
        <source>If the key will not come back, run: forge vault reset --confirm</source>
        <translation>Si la clave no se va a recuperar, ejecute: forge vault reset --confirm</translation>
    </message>
    <message>
        <source>If the program is installed outside /usr, put it on PATH, run forge project set %1 --find-toolchains, and retry.</source>
        <translation>Si el programa está instalado fuera de /usr, póngalo en el PATH, ejecute forge project set %1 --find-toolchains y reintente.</translation>
    </message>
    <message>
        <source>If they should, start forge serve with --origin and that address.</source>
        <translation>Si deberían poder, inicie forge serve con --origin y esa dirección.</translation>
    </message>
    <message>
        <source>If you pasted all 64 digits, someone else signed it.</source>
        <translation>Si pegó los 64 dígitos, lo firmó otra persona.</translation>
    </message>
    <message>
        <source>If you trust it to take the screenshots: forge project set PROJECT %1</source>
        <translation>Si confía en ella para tomar las capturas: forge project set PROYECTO %1</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>Archivo de imagen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Implement</source>
        <translation>Implementación</translation>
    </message>
    <message>
        <source>Implementing</source>
        <translation>Implementando</translation>
    </message>
    <message>
        <source>In %1, one version of “%2” is both approved and rejected.</source>
        <translation>En %1, una misma versión de «%2» está aprobada y rechazada a la vez.</translation>
    </message>
    <message>
        <source>In %1, “%2” is not as a lock file has it.</source>
        <translation>En %1, «%2» no tiene la forma propia de un archivo de bloqueo.</translation>
    </message>
    <message>
        <source>In %1, “%2” is not what its digest says was approved.</source>
        <translation>En %1, «%2» no es lo que se aprobó según su hash.</translation>
    </message>
    <message>
        <source>In a container</source>
        <translation>En un contenedor</translation>
    </message>
    <message>
        <source>In a sandbox</source>
        <translation>En un entorno aislado</translation>
    </message>
    <message>
        <source>In a shallow clone, run git fetch --unshallow. Otherwise name another base with --base.</source>
        <translation>En un clon superficial, ejecute git fetch --unshallow. Si no, indique otra base con --base.</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Bandeja</translation>
    </message>
    <message>
        <source>Include the master key, sealed under this passphrase</source>
        <translation>Incluir la clave maestra, cifrada con esta frase de contraseña</translation>
    </message>
    <message>
        <source>Indented JSON</source>
        <translation>JSON con sangría</translation>
    </message>
    <message>
        <source>Individual changes</source>
        <translation>Cambios individuales</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>Insertada</translation>
    </message>
    <message>
        <source>Install %1 or later.</source>
        <translation>Instale la versión %1 o una posterior.</translation>
    </message>
    <message>
        <source>Install Forge again.</source>
        <translation>Vuelva a instalar Forge.</translation>
    </message>
    <message>
        <source>Install Node.js, or use the vendor&apos;s native program.</source>
        <translation>Instale Node.js, o use el programa nativo del fabricante.</translation>
    </message>
    <message>
        <source>Install it again, or change the provider&apos;s executable and start a new run.</source>
        <translation>Vuelva a instalarlo, o cambie el ejecutable del proveedor e inicie una ejecución nueva.</translation>
    </message>
    <message>
        <source>Install it again, or name the program itself and not a wrapper.</source>
        <translation>Vuelva a instalarlo, o indique el programa en sí y no un script que lo llame.</translation>
    </message>
    <message>
        <source>Install it there with `npm install -g %1`, or set its executable in the provider&apos;s settings.</source>
        <translation>Instálelo allí con `npm install -g %1`, o indique su ejecutable en los ajustes del proveedor.</translation>
    </message>
    <message>
        <source>Install it, for example with `apt-get install %1`, or choose: forge project set PROJECT --engine %2</source>
        <translation>Instálelo, por ejemplo con `apt-get install %1`, o elija: forge project set PROYECTO --engine %2</translation>
    </message>
    <message>
        <source>Install it, for example with `sudo apt-get install %1`.</source>
        <translation>Instálelo, por ejemplo con `sudo apt-get install %1`.</translation>
    </message>
    <message>
        <source>Install it, for example with: apt-get install %1</source>
        <translation>Instálelo, por ejemplo con: apt-get install %1</translation>
    </message>
    <message>
        <source>Install it, for example with: apt-get install bubblewrap</source>
        <translation>Instálelo, por ejemplo con: apt-get install bubblewrap</translation>
    </message>
    <message>
        <source>Install it, for example with: apt-get install git</source>
        <translation>Instálelo, por ejemplo con: apt-get install git</translation>
    </message>
    <message>
        <source>Install it, for example with: apt-get install postgresql-%1</source>
        <translation>Instálelo, por ejemplo con: apt-get install postgresql-%1</translation>
    </message>
    <message>
        <source>Install one, for example with: apt-get install postgresql</source>
        <translation>Instale uno, por ejemplo con: apt-get install postgresql</translation>
    </message>
    <message>
        <source>Install the package curl.</source>
        <translation>Instale el paquete curl.</translation>
    </message>
    <message>
        <source>Installing dependencies needs this. Forge records each connection.</source>
        <translation>Hace falta para instalar dependencias. Forge registra cada conexión.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Intact, and signed by %1</source>
        <translation>Intacto, y firmado por %1</translation>
    </message>
    <message>
        <source>Intact, and signed with a key that you gave</source>
        <translation>Intacto, y firmado con una clave que usted indicó</translation>
    </message>
    <message>
        <source>Intact, but signed with a key that is not trusted</source>
        <translation>Intacto, pero firmado con una clave que no es de confianza</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intención</translation>
    </message>
    <message>
        <source>Internal commands are for Forge&apos;s own use.</source>
        <translation>Los comandos internos son de uso exclusivo de Forge.</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Interrumpida</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>It altered tracked files, which set-up must not do: %1.</source>
        <translation>Modificó archivos con seguimiento, algo que la preparación no debe hacer: %1.</translation>
    </message>
    <message>
        <source>It becomes a project, whose runs are sandboxed and have no network.</source>
        <translation>Pasa a ser un proyecto, cuyas ejecuciones están aisladas y no tienen red.</translation>
    </message>
    <message>
        <source>It brings the project&apos;s tools. Pull it yourself: Forge never does.</source>
        <translation>Aporta las herramientas del proyecto. Descárguela usted: Forge nunca lo hace.</translation>
    </message>
    <message>
        <source>It goes on as another run: forge run show %1 --wait</source>
        <translation>Continúa como otra ejecución: forge run show %1 --wait</translation>
    </message>
    <message>
        <source>It is applied to the base, and the result is verified.</source>
        <translation>Se aplica a la base, y se verifica el resultado.</translation>
    </message>
    <message>
        <source>It is binary, or too long for this page. The bundle holds it in %1.</source>
        <translation>Es binario, o demasiado largo para esta página. El paquete lo contiene en %1.</translation>
    </message>
    <message>
        <source>It is compared with where it left the default branch.</source>
        <translation>Se compara con el punto en que se separó de la rama predeterminada.</translation>
    </message>
    <message>
        <source>It is evidence for the tree %1 alone.</source>
        <translation>Solo es evidencia del árbol %1.</translation>
    </message>
    <message>
        <source>It is in the backup. Install it with `%1`.</source>
        <translation>Está en la copia de seguridad. Instálela con `%1`.</translation>
    </message>
    <message>
        <source>It is in the keychain of the account that was backed up. If that is this one, unlock the keychain. Otherwise back up there with --passphrase-file, and give that backup to `forge vault recover`.</source>
        <translation>Está en el llavero de la cuenta desde la que se hizo la copia. Si es esta misma, desbloquee el llavero. Si no, haga allí una copia con --passphrase-file, y pásela a `forge vault recover`.</translation>
    </message>
    <message>
        <source>It is made with the first secret.</source>
        <translation>Se crea con el primer secreto.</translation>
    </message>
    <message>
        <source>It is marked as not destructive, but its name says “%1”.</source>
        <translation>Está marcada como no destructiva, pero su nombre dice «%1».</translation>
    </message>
    <message>
        <source>It is marked both read-only and destructive.</source>
        <translation>Está marcada a la vez como de solo lectura y como destructiva.</translation>
    </message>
    <message>
        <source>It is marked read-only, but its name says “%1”.</source>
        <translation>Está marcada como de solo lectura, pero su nombre dice «%1».</translation>
    </message>
    <message>
        <source>It is not known whether the branch was created. %1</source>
        <translation>No se sabe si se creó la rama. %1</translation>
    </message>
    <message>
        <source>It is not known whether the core did the request %1. %2</source>
        <translation>No se sabe si el núcleo llevó a cabo la solicitud %1. %2</translation>
    </message>
    <message>
        <source>It is not known whether the run %1 has started. %2</source>
        <translation>No se sabe si la ejecución %1 se ha iniciado. %2</translation>
    </message>
    <message>
        <source>It is now up to the client to run it as a task.</source>
        <translation>Ahora el cliente decide si la ejecuta como tarea.</translation>
    </message>
    <message>
        <source>It is recorded with the acceptance, under your name.</source>
        <translation>Se registra con la aceptación, a su nombre.</translation>
    </message>
    <message>
        <source>It is shown only now. Forge keeps its hash, and cannot show it again.</source>
        <translation>Solo se muestra ahora. Forge guarda su hash, y no puede volver a mostrarlo.</translation>
    </message>
    <message>
        <source>It is used in place of the program&apos;s login. It goes into the vault, and is never shown again.</source>
        <translation>Se usa en lugar de la sesión del programa. Se guarda en la bóveda, y no se vuelve a mostrar.</translation>
    </message>
    <message>
        <source>It leaves the inbox, and its evidence is kept.</source>
        <translation>Sale de la bandeja de entrada, y su evidencia se conserva.</translation>
    </message>
    <message>
        <source>It made a change in a real run</source>
        <translation>Hizo un cambio en una ejecución real</translation>
    </message>
    <message>
        <source>It names none.</source>
        <translation>No nombra ninguno.</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>Su salida fue: %1</translation>
    </message>
    <message>
        <source>It ran out of memory, at the container&apos;s limit of %1 MiB.</source>
        <translation>Se quedó sin memoria, al llegar al límite de %1 MiB del contenedor.</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>Se quedó sin memoria.</translation>
    </message>
    <message>
        <source>It runs in the sandbox, with your own login and none of your settings.</source>
        <translation>Se ejecuta en el entorno aislado, con la sesión de usted y sin ninguno de sus ajustes.</translation>
    </message>
    <message>
        <source>It seems to run other tools by name, so approving it may allow tools that nobody reviewed.</source>
        <translation>Parece ejecutar otras herramientas por su nombre, así que aprobarla puede permitir herramientas que nadie revisó.</translation>
    </message>
    <message>
        <source>It serves the operator&apos;s tools, with: forge mcp serve --toolset operator</source>
        <translation>Ofrece las herramientas del operador, con: forge mcp serve --toolset operator</translation>
    </message>
    <message>
        <source>It was broken before the bundle was signed. Do not rely on the receipts, and tell the core&apos;s operator.</source>
        <translation>Ya estaba rota antes de firmarse el paquete. No confíe en los comprobantes, y avise al operador del núcleo.</translation>
    </message>
    <message>
        <source>It was packed again. Give the file from forge run export.</source>
        <translation>Se volvió a comprimir. Indique el archivo de forge run export.</translation>
    </message>
    <message>
        <source>It was signed by %1.</source>
        <translation>Lo firmó %1.</translation>
    </message>
    <message>
        <source>Its Git URL. The core fetches it with its own credentials, and cannot see your folders.</source>
        <translation>Su URL de Git. El núcleo lo obtiene con sus propias credenciales, y no puede ver las carpetas de usted.</translation>
    </message>
    <message>
        <source>Its design now</source>
        <translation>Su diseño actual</translation>
    </message>
    <message>
        <source>Its folder, or its Git URL.</source>
        <translation>Su carpeta, o su URL de Git.</translation>
    </message>
    <message>
        <source>Its hash chain does not hold, so do not rely on these receipts.</source>
        <translation>Su cadena de hashes no cuadra, así que no confíe en estos comprobantes.</translation>
    </message>
    <message>
        <source>Its host</source>
        <translation>Su host</translation>
    </message>
    <message>
        <source>Its key is not trusted either.</source>
        <translation>Su clave tampoco es de confianza.</translation>
    </message>
    <message>
        <source>Its name or its whole fingerprint</source>
        <translation>Su nombre o su huella completa</translation>
    </message>
    <message>
        <source>Its old version is not approved either</source>
        <translation>Su versión anterior tampoco está aprobada</translation>
    </message>
    <message>
        <source>Its one part is as it was signed, and the journal&apos;s hash chain holds.</source>
        <translation>Su única parte está tal como se firmó, y la cadena de hashes del diario está intacta.</translation>
    </message>
    <message>
        <source>Its own words. Only the diff and the checks are evidence.</source>
        <translation>Son sus propias palabras. Solo las diferencias y las comprobaciones son evidencia.</translation>
    </message>
    <message>
        <source>Its provider&apos;s hosts, through Forge&apos;s proxy</source>
        <translation>Los hosts de su proveedor, a través del proxy de Forge</translation>
    </message>
    <message>
        <source>Its routes are listed in /api/v1/openapi.json.</source>
        <translation>Sus rutas figuran en /api/v1/openapi.json.</translation>
    </message>
    <message>
        <source>Its runs are kept, and the repository is not touched.</source>
        <translation>Sus ejecuciones se conservan, y el repositorio no se toca.</translation>
    </message>
    <message>
        <source>Its sha256: digest, or the start of it</source>
        <translation>Su hash sha256:, o el principio de este</translation>
    </message>
    <message>
        <source>Its subject is not the run&apos;s tree.</source>
        <translation>Su sujeto no es el árbol de la ejecución.</translation>
    </message>
    <message>
        <source>Its verdicts and publications carry this name.</source>
        <translation>Sus veredictos y publicaciones llevan este nombre.</translation>
    </message>
    <message>
        <source>Its whole fingerprint, or a PEM file</source>
        <translation>Su huella completa, o un archivo PEM</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Keep everything</source>
        <translation>Conservarlo todo</translation>
    </message>
    <message>
        <source>Keep one list to a file.</source>
        <translation>Guarde una sola lista por archivo.</translation>
    </message>
    <message>
        <source>Keep that folder in the change.</source>
        <translation>Mantenga esa carpeta en el cambio.</translation>
    </message>
    <message>
        <source>Keep the passphrase apart from the backup: the secrets cannot be restored elsewhere without it.</source>
        <translation>Guarde la frase de contraseña aparte de la copia: sin ella, los secretos no se pueden restaurar en otro lugar.</translation>
    </message>
    <message>
        <source>Keep these commands in the project&apos;s settings</source>
        <translation>Guardar estos comandos en los ajustes del proyecto</translation>
    </message>
    <message>
        <source>Keep what shipped healthy.</source>
        <translation>Mantener en buen estado lo entregado.</translation>
    </message>
    <message>
        <source>Keeps to its own domain</source>
        <translation>Se limita a su ámbito</translation>
    </message>
    <message>
        <source>Kept checks</source>
        <translation>Comprobaciones guardadas</translation>
    </message>
    <message>
        <source>Kept in the project&apos;s settings.</source>
        <translation>Se guarda en los ajustes del proyecto.</translation>
    </message>
    <message>
        <source>Kept set-up</source>
        <translation>Preparación guardada</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>Archivo de clave</translation>
    </message>
    <message>
        <source>Key that signs bundles</source>
        <translation>Clave que firma los paquetes</translation>
    </message>
    <message>
        <source>Keys of the review</source>
        <translation>Teclas de la revisión</translation>
    </message>
    <message>
        <source>Keys of the viewer</source>
        <translation>Teclas del visor</translation>
    </message>
    <message>
        <source>Known secrets are taken out of text. Screenshots go as they are.</source>
        <translation>Los secretos conocidos se quitan del texto. Las capturas van tal cual.</translation>
    </message>
    <message>
        <source>Last backed up</source>
        <translation>Última copia de seguridad</translation>
    </message>
    <message>
        <source>Last pruned</source>
        <translation>Última limpieza</translation>
    </message>
    <message>
        <source>Last pruned %1.</source>
        <translation>Última limpieza: %1.</translation>
    </message>
    <message>
        <source>Last updated %1</source>
        <translation>Actualizado %1</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Último uso</translation>
    </message>
    <message>
        <source>Later ones are read and checked as you scroll.</source>
        <translation>Los siguientes se leen y se comprueban al desplazarse.</translation>
    </message>
    <message>
        <source>Later runs compare this page with a design image.</source>
        <translation>Las próximas ejecuciones comparan esta página con una imagen de diseño.</translation>
    </message>
    <message>
        <source>Later runs compare this page with the design, in place of the base.</source>
        <translation>Las próximas ejecuciones comparan esta página con el diseño, en lugar de la base.</translation>
    </message>
    <message>
        <source>Later runs use the program&apos;s own login. The key cannot be read back first.</source>
        <translation>Las próximas ejecuciones usarán la sesión del propio programa. No es posible leer la clave antes de quitarla.</translation>
    </message>
    <message>
        <source>Leave that file alone, or do not limit the run to a component.</source>
        <translation>No toque ese archivo, o no limite la ejecución a un componente.</translation>
    </message>
    <message>
        <source>Leave that part out. Give the core&apos;s account an SSH key or a Git credential helper.</source>
        <translation>Omita esa parte. Dé a la cuenta del núcleo una clave SSH o un gestor de credenciales de Git.</translation>
    </message>
    <message>
        <source>Leave them out. The gateway is shown the provider&apos;s login.</source>
        <translation>Omítalos. La pasarela recibe la sesión del proveedor.</translation>
    </message>
    <message>
        <source>Less than</source>
        <translation>Menor que</translation>
    </message>
    <message>
        <source>Let %1 work for at most %2 s</source>
        <translation>Dejar que %1 trabaje durante %2 s como máximo</translation>
    </message>
    <message>
        <source>Let people and programs use a server</source>
        <translation>Permitir que personas y programas usen un servidor</translation>
    </message>
    <message>
        <source>Let set-up commands reach public hosts through Forge&apos;s proxy</source>
        <translation>Permitir que los comandos de preparación accedan a hosts públicos a través del proxy de Forge</translation>
    </message>
    <message>
        <source>Let set-up commands use the network</source>
        <translation>Permitir que los comandos de preparación usen la red</translation>
    </message>
    <message>
        <source>Let the assistant accept, publish and make your other decisions</source>
        <translation>Permitir que el asistente acepte, publique y tome las demás decisiones por usted</translation>
    </message>
    <message>
        <source>Let the sandbox reach %1</source>
        <translation>Permitir que el entorno aislado acceda a %1</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>Ciclo de vida</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Likewise; these install dependencies.</source>
        <translation>Del mismo modo; estos instalan las dependencias.</translation>
    </message>
    <message>
        <source>Limited to %1</source>
        <translation>Límites: %1</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>List &quot;light&quot;, &quot;dark&quot; or both.</source>
        <translation>Indique &quot;light&quot;, &quot;dark&quot; o ambos.</translation>
    </message>
    <message>
        <source>List CSS selectors, as in mask = [&quot;.clock&quot;, &quot;#avatar&quot;].</source>
        <translation>Enumere selectores CSS, como en mask = [&quot;.clock&quot;, &quot;#avatar&quot;].</translation>
    </message>
    <message>
        <source>List a project&apos;s design images</source>
        <translation>Listar las imágenes de diseño de un proyecto</translation>
    </message>
    <message>
        <source>List a run&apos;s screenshots, with what changed in each</source>
        <translation>Listar las capturas de una ejecución, con lo que cambió en cada una</translation>
    </message>
    <message>
        <source>List all screenshots</source>
        <translation>Listar todas las capturas</translation>
    </message>
    <message>
        <source>List all tools again</source>
        <translation>Volver a listar todas las herramientas</translation>
    </message>
    <message>
        <source>List by change</source>
        <translation>Listar por cambio</translation>
    </message>
    <message>
        <source>List by tool</source>
        <translation>Listar por herramienta</translation>
    </message>
    <message>
        <source>List changed screenshots</source>
        <translation>Listar las capturas que cambiaron</translation>
    </message>
    <message>
        <source>List generated files in .gitignore.</source>
        <translation>Incluya los archivos generados en .gitignore.</translation>
    </message>
    <message>
        <source>List generated folders in .gitignore.</source>
        <translation>Incluya las carpetas generadas en .gitignore.</translation>
    </message>
    <message>
        <source>List only what is to review</source>
        <translation>Listar solo lo que está por revisar</translation>
    </message>
    <message>
        <source>List runs, newest first</source>
        <translation>Listar las ejecuciones, primero las más recientes</translation>
    </message>
    <message>
        <source>List screenshots that need review</source>
        <translation>Listar las capturas por revisar</translation>
    </message>
    <message>
        <source>List the keys that this computer trusts</source>
        <translation>Listar las claves en las que confía este equipo</translation>
    </message>
    <message>
        <source>List the projects</source>
        <translation>Listar los proyectos</translation>
    </message>
    <message>
        <source>List the providers and how ready each is</source>
        <translation>Listar los proveedores y el estado de cada uno</translation>
    </message>
    <message>
        <source>List the saved cores</source>
        <translation>Listar los núcleos guardados</translation>
    </message>
    <message>
        <source>List the tokens, newest first</source>
        <translation>Listar los tokens, primero los más recientes</translation>
    </message>
    <message>
        <source>List the tools</source>
        <translation>Listar las herramientas</translation>
    </message>
    <message>
        <source>List this change&apos;s tools</source>
        <translation>Listar las herramientas de este cambio</translation>
    </message>
    <message>
        <source>List what has changed, oldest first</source>
        <translation>Listar lo que ha cambiado, primero lo más antiguo</translation>
    </message>
    <message>
        <source>Listing the models needs curl.</source>
        <translation>Para listar los modelos hace falta curl.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Log in again, giving --ca-file a PEM file that holds the certificate to trust.</source>
        <translation>Vuelva a iniciar sesión, indicando en --ca-file un archivo PEM con el certificado en el que confiar.</translation>
    </message>
    <message>
        <source>Login renewal</source>
        <translation>Renovación de sesión</translation>
    </message>
    <message>
        <source>Logs and screenshots of</source>
        <translation>Registros y capturas de</translation>
    </message>
    <message>
        <source>Logs, screenshots and changes.</source>
        <translation>Registros, capturas y cambios.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Look at one: forge screenshot image ID &gt; page.png</source>
        <translation>Para ver una: forge screenshot image ID &gt; page.png</translation>
    </message>
    <message>
        <source>Look at what the core shows before you try again.</source>
        <translation>Mire lo que muestra el núcleo antes de volver a intentarlo.</translation>
    </message>
    <message>
        <source>Look at what the core shows, or ask again with --request-id %1, which never does it twice.</source>
        <translation>Revise lo que muestra el núcleo, o vuelva a pedirlo con --request-id %1, que nunca lo hace dos veces.</translation>
    </message>
    <message>
        <source>Look before you start another: forge run show %1</source>
        <translation>Compruébelo antes de iniciar otra: forge run show %1</translation>
    </message>
    <message>
        <source>Look for hidden text, look-alikes and broken schemas</source>
        <translation>Buscar texto oculto, nombres confundibles y esquemas defectuosos</translation>
    </message>
    <message>
        <source>Look for security and quality problems.</source>
        <translation>Buscar problemas de seguridad y de calidad.</translation>
    </message>
    <message>
        <source>Look for the toolchains again: forge project set %1 --find-toolchains</source>
        <translation>Vuelva a buscar las cadenas de herramientas: forge project set %1 --find-toolchains</translation>
    </message>
    <message>
        <source>Look for the toolchains on PATH again</source>
        <translation>Volver a buscar las cadenas de herramientas en el PATH</translation>
    </message>
    <message>
        <source>Look in the run&apos;s activity for what floods it, then retry the run.</source>
        <translation>Busque en la actividad de la ejecución qué la satura, y reinténtela.</translation>
    </message>
    <message>
        <source>Look-alike</source>
        <translation>Confundible</translation>
    </message>
    <message>
        <source>Look-alike name</source>
        <translation>Nombre confundible</translation>
    </message>
    <message>
        <source>Lose what is marked as read?</source>
        <translation>¿Perder las marcas de leído?</translation>
    </message>
    <message>
        <source>Low risk</source>
        <translation>Riesgo bajo</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Creación</translation>
    </message>
    <message>
        <source>Maintain</source>
        <translation>Mantenimiento</translation>
    </message>
    <message>
        <source>Make a change first. To verify the last commit, use --from HEAD --base HEAD~1.</source>
        <translation>Haga un cambio primero. Para verificar el último commit, use --from HEAD --base HEAD~1.</translation>
    </message>
    <message>
        <source>Make a first commit, for Forge to start from.</source>
        <translation>Haga un primer commit del que Forge pueda partir.</translation>
    </message>
    <message>
        <source>Make a token for a person or a program; it is shown once</source>
        <translation>Crear un token para una persona o un programa; se muestra una sola vez</translation>
    </message>
    <message>
        <source>Make it again from this commit, or name the commit that it was made from with --base.</source>
        <translation>Vuelva a generarlo desde este commit, o indique con --base el commit desde el que se generó.</translation>
    </message>
    <message>
        <source>Make it smaller, or leave it out.</source>
        <translation>Reduzca su tamaño, u omítalo.</translation>
    </message>
    <message>
        <source>Make it smaller. The limits are max_width and max_height under [browser].</source>
        <translation>Reduzca su tamaño. Los límites son max_width y max_height en [browser].</translation>
    </message>
    <message>
        <source>Make one on the core with forge token create, and give it to forge login.</source>
        <translation>Cree uno en el núcleo con forge token create, y páselo a forge login.</translation>
    </message>
    <message>
        <source>Make one on the server: forge token create --name NAME --scope decisions. It is kept in this computer&apos;s keychain or, if there is none, in a file that only you can read.</source>
        <translation>Cree uno en el servidor: forge token create --name NOMBRE --scope decisions. Se guarda en el llavero de este equipo o, si no lo hay, en un archivo que solo usted puede leer.</translation>
    </message>
    <message>
        <source>Make one with: git diff --binary --no-color &gt; change.patch</source>
        <translation>Genere uno con: git diff --binary --no-color &gt; change.patch</translation>
    </message>
    <message>
        <source>Make that folder writable.</source>
        <translation>Dé permiso de escritura a esa carpeta.</translation>
    </message>
    <message>
        <source>Make the change in the private copy.</source>
        <translation>Hacer el cambio en la copia privada.</translation>
    </message>
    <message>
        <source>Makes changes</source>
        <translation>Hace cambios</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Administrar</translation>
    </message>
    <message>
        <source>Map of the page</source>
        <translation>Mapa de la página</translation>
    </message>
    <message>
        <source>Mark as read</source>
        <translation>Marcar como leído</translation>
    </message>
    <message>
        <source>Mark this change as read?</source>
        <translation>¿Marcar este cambio como leído?</translation>
    </message>
    <message>
        <source>Marked as read, %1 not approved</source>
        <translation>Leído, %1 sin aprobar</translation>
    </message>
    <message>
        <source>Marked as read, 1 not approved</source>
        <translation>Leído, 1 sin aprobar</translation>
    </message>
    <message>
        <source>Master key</source>
        <translation>Clave maestra</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>May destroy data</source>
        <translation>Puede destruir datos</translation>
    </message>
    <message>
        <source>May now reach the outside world.</source>
        <translation>Ahora puede acceder al exterior.</translation>
    </message>
    <message>
        <source>May set-up reach public hosts? Checks never can. [y/N] </source>
        <translation>¿Puede la preparación acceder a hosts públicos? Las comprobaciones nunca pueden. [y = sí / N = no] </translation>
    </message>
    <message>
        <source>Medium risk</source>
        <translation>Riesgo medio</translation>
    </message>
    <message>
        <source>Memory in MiB</source>
        <translation>Memoria en MiB</translation>
    </message>
    <message>
        <source>MiB of memory for a container</source>
        <translation>Los MiB de memoria de un contenedor</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Model listings</source>
        <translation>Listados de modelos</translation>
    </message>
    <message>
        <source>More findings like this one are not listed.</source>
        <translation>Hay más hallazgos como este, que no se muestran.</translation>
    </message>
    <message>
        <source>More follows the end of the JSON.</source>
        <translation>Hay más contenido tras el final del JSON.</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>Mayor que</translation>
    </message>
    <message>
        <source>More than %1 stands outside any tool.</source>
        <translation>Hay más de %1 fuera de las herramientas.</translation>
    </message>
    <message>
        <source>More than one run begins with %1.</source>
        <translation>Más de una ejecución empieza por %1.</translation>
    </message>
    <message>
        <source>More than one screenshot begins with %1.</source>
        <translation>Más de una captura empieza por %1.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Navegar</translation>
    </message>
    <message>
        <source>Move long commands into scripts, and name the scripts in argv.</source>
        <translation>Pase los comandos largos a scripts, e indique los scripts en argv.</translation>
    </message>
    <message>
        <source>Move that file away, then try again.</source>
        <translation>Mueva ese archivo a otro lugar y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Movida</translation>
    </message>
    <message>
        <source>Moved %1 px down.</source>
        <translation>Se movió %1 px hacia abajo.</translation>
    </message>
    <message>
        <source>Moved %1 px to the left.</source>
        <translation>Se movió %1 px a la izquierda.</translation>
    </message>
    <message>
        <source>Moved %1 px to the right.</source>
        <translation>Se movió %1 px a la derecha.</translation>
    </message>
    <message>
        <source>Moved %1 px up.</source>
        <translation>Se movió %1 px hacia arriba.</translation>
    </message>
    <message>
        <source>Moved &quot;%1&quot;</source>
        <translation>Se movió «%1»</translation>
    </message>
    <message>
        <source>Moved by %1, %2 px.</source>
        <translation>Se movió %1, %2 px.</translation>
    </message>
    <message>
        <source>Must now be run as a task.</source>
        <translation>Ahora debe ejecutarse como tarea.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>NAME: COMMAND, one a line.</source>
        <translation>NOMBRE: COMANDO, uno por línea.</translation>
    </message>
    <message>
        <source>NAME=VALUE for every command; not for secrets</source>
        <translation>NOMBRE=VALOR para todos los comandos; no incluya secretos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name a clone that has its files checked out.</source>
        <translation>Indique un clon que tenga sus archivos extraídos.</translation>
    </message>
    <message>
        <source>Name a committed folder, relative to the top of the repository.</source>
        <translation>Indique una carpeta incluida en el commit, relativa a la raíz del repositorio.</translation>
    </message>
    <message>
        <source>Name a file with --lock.</source>
        <translation>Indique un archivo con --lock.</translation>
    </message>
    <message>
        <source>Name a folder of a Git repository.</source>
        <translation>Indique una carpeta de un repositorio Git.</translation>
    </message>
    <message>
        <source>Name a folder relative to the top of the repository.</source>
        <translation>Indique una carpeta relativa a la raíz del repositorio.</translation>
    </message>
    <message>
        <source>Name a place of its own.</source>
        <translation>Indique una ubicación aparte.</translation>
    </message>
    <message>
        <source>Name a repository, or make one there with git init and a first commit.</source>
        <translation>Indique un repositorio, o cree uno allí con git init y un primer commit.</translation>
    </message>
    <message>
        <source>Name a saved core; forge core list shows them.</source>
        <translation>Indique un núcleo guardado; forge core list los muestra.</translation>
    </message>
    <message>
        <source>Name another lock file.</source>
        <translation>Indique otro archivo de bloqueo.</translation>
    </message>
    <message>
        <source>Name each missing prerequisite and its remedy</source>
        <translation>Indicar cada requisito que falta y su solución</translation>
    </message>
    <message>
        <source>Name it with --base.</source>
        <translation>Indíquela con --base.</translation>
    </message>
    <message>
        <source>Name one of them with `forge provider set %1 --model NAME`</source>
        <translation>Indique uno de ellos con `forge provider set %1 --model NOMBRE`</translation>
    </message>
    <message>
        <source>Name one, such as &quot;Enter&quot; or &quot;Control+A&quot;.</source>
        <translation>Indique una, como &quot;Enter&quot; o &quot;Control+A&quot;.</translation>
    </message>
    <message>
        <source>Name the person or the server that holds the key.</source>
        <translation>Indique la persona o el servidor que tiene la clave.</translation>
    </message>
    <message>
        <source>Name two images, or two folders.</source>
        <translation>Indique dos imágenes, o dos carpetas.</translation>
    </message>
    <message>
        <source>Narrow the brief, or raise the limit with `forge provider set %1 --time-limit SECONDS`.</source>
        <translation>Acote el encargo, o aumente el límite con `forge provider set %1 --time-limit SEGUNDOS`.</translation>
    </message>
    <message>
        <source>Needed by every run</source>
        <translation>Necesarios para todas las ejecuciones</translation>
    </message>
    <message>
        <source>Needed by some runs</source>
        <translation>Necesarios para algunas ejecuciones</translation>
    </message>
    <message>
        <source>Needs reconciliation</source>
        <translation>Requiere conciliación</translation>
    </message>
    <message>
        <source>Neither folder holds a PNG or JPEG file.</source>
        <translation>Ninguna de las dos carpetas contiene un archivo PNG o JPEG.</translation>
    </message>
    <message>
        <source>Neither set-up nor checks have a network.</source>
        <translation>Ni la preparación ni las comprobaciones tienen red.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>New comment</source>
        <translation>Nuevo comentario</translation>
    </message>
    <message>
        <source>New destructive tool</source>
        <translation>Nueva herramienta destructiva</translation>
    </message>
    <message>
        <source>New read-only tool</source>
        <translation>Nueva herramienta de solo lectura</translation>
    </message>
    <message>
        <source>New tool that may be destructive</source>
        <translation>Nueva herramienta que puede ser destructiva</translation>
    </message>
    <message>
        <source>New tool that writes, and claims to destroy nothing</source>
        <translation>Nueva herramienta que escribe, y afirma no destruir nada</translation>
    </message>
    <message>
        <source>New, and not shown here</source>
        <translation>Nueva, y no se muestra aquí</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Cambio siguiente</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Fila siguiente</translation>
    </message>
    <message>
        <source>Next screenshot</source>
        <translation>Captura siguiente</translation>
    </message>
    <message>
        <source>Next state of the journey</source>
        <translation>Estado siguiente del recorrido</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Next to review</source>
        <translation>Siguiente por revisar</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>No PostgreSQL server, version %1 or later, is installed.</source>
        <translation>No hay instalado ningún servidor PostgreSQL de la versión %1 o posterior.</translation>
    </message>
    <message>
        <source>No certificate could be read from %1.</source>
        <translation>No se pudo leer ningún certificado de %1.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>No change in meaning</source>
        <translation>Mismo significado</translation>
    </message>
    <message>
        <source>No change is left</source>
        <translation>No queda ningún cambio</translation>
    </message>
    <message>
        <source>No change yet</source>
        <translation>Aún no hay cambios</translation>
    </message>
    <message>
        <source>No check called %1 has ended in this run.</source>
        <translation>En esta ejecución no ha terminado ninguna comprobación llamada %1.</translation>
    </message>
    <message>
        <source>No check was run</source>
        <translation>No se ejecutó ninguna comprobación</translation>
    </message>
    <message>
        <source>No checks were found.</source>
        <translation>No se encontraron comprobaciones.</translation>
    </message>
    <message>
        <source>No design images. Every page is compared with its base.</source>
        <translation>No hay imágenes de diseño. Cada página se compara con su base.</translation>
    </message>
    <message>
        <source>No drift</source>
        <translation>Sin desviación</translation>
    </message>
    <message>
        <source>No element is named.</source>
        <translation>No se indica ningún elemento.</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>No hay hallazgos.</translation>
    </message>
    <message>
        <source>No host is known by the name %1.</source>
        <translation>No se conoce ningún host llamado %1.</translation>
    </message>
    <message>
        <source>No item twice</source>
        <translation>Sin elementos repetidos</translation>
    </message>
    <message>
        <source>No key is named.</source>
        <translation>No se indica ninguna tecla.</translation>
    </message>
    <message>
        <source>No key is trusted as %1.</source>
        <translation>No se confía en ninguna clave con el nombre %1.</translation>
    </message>
    <message>
        <source>No key is trusted. To trust one, run: forge signer trust KEY --name NAME</source>
        <translation>No se confía en ninguna clave. Para confiar en una, ejecute: forge signer trust CLAVE --name NOMBRE</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>No line of it changed.</source>
        <translation>No cambió ninguna de sus líneas.</translation>
    </message>
    <message>
        <source>No longer read-only: it may now delete or overwrite.</source>
        <translation>Ya no es de solo lectura: ahora puede eliminar o sobrescribir.</translation>
    </message>
    <message>
        <source>No longer read-only: it may now write.</source>
        <translation>Ya no es de solo lectura: ahora puede escribir.</translation>
    </message>
    <message>
        <source>No longer safe to repeat: a second call may have more effect.</source>
        <translation>Ya no es seguro repetirla: una segunda llamada puede tener más efectos.</translation>
    </message>
    <message>
        <source>No longer served, and taken out of %1</source>
        <translation>Se quitó de %1 lo que ya no se ofrece</translation>
    </message>
    <message>
        <source>No longer valid</source>
        <translation>Ya no válidos</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>No note</source>
        <translation>Sin nota</translation>
    </message>
    <message>
        <source>No other members</source>
        <translation>Sin otros miembros</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>No page is declared.</source>
        <translation>No se declara ninguna página.</translation>
    </message>
    <message>
        <source>No pages are declared</source>
        <translation>No hay páginas declaradas</translation>
    </message>
    <message>
        <source>No part can be called %1.</source>
        <translation>Ninguna parte puede llamarse %1.</translation>
    </message>
    <message>
        <source>No program is named.</source>
        <translation>No se indica ningún programa.</translation>
    </message>
    <message>
        <source>No projects. Add one with forge project add REPO.</source>
        <translation>No hay proyectos. Añada uno con forge project add REPO.</translation>
    </message>
    <message>
        <source>No receipts yet</source>
        <translation>Aún no hay comprobantes</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>No retained page</source>
        <translation>No hay página conservada</translation>
    </message>
    <message>
        <source>No run can start until you admit it in the project&apos;s settings.</source>
        <translation>No puede iniciarse ninguna ejecución hasta que la admita en los ajustes del proyecto.</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>Ninguna ejecución coincide</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Aún no hay ejecuciones</translation>
    </message>
    <message>
        <source>No runs. Start one with forge run start, or try forge sample --wait.</source>
        <translation>No hay ejecuciones. Inicie una con forge run start, o pruebe forge sample --wait.</translation>
    </message>
    <message>
        <source>No saved core is called %1.</source>
        <translation>No hay ningún núcleo guardado llamado %1.</translation>
    </message>
    <message>
        <source>No screenshots</source>
        <translation>No hay capturas</translation>
    </message>
    <message>
        <source>No screenshots yet</source>
        <translation>Aún no hay capturas</translation>
    </message>
    <message>
        <source>No secrets yet</source>
        <translation>Aún no hay secretos</translation>
    </message>
    <message>
        <source>No shell reads this, so give each word its own quotes, as in %1.</source>
        <translation>Esto no pasa por un shell, así que ponga cada palabra entre sus propias comillas, como en %1.</translation>
    </message>
    <message>
        <source>No theme is listed.</source>
        <translation>No se indica ningún tema.</translation>
    </message>
    <message>
        <source>No token for %1 is at hand, and this session has no keychain.</source>
        <translation>No se dispone de un token para %1, y esta sesión no tiene llavero.</translation>
    </message>
    <message>
        <source>No token has that name or id.</source>
        <translation>Ningún token tiene ese nombre o id.</translation>
    </message>
    <message>
        <source>No tokens yet</source>
        <translation>Aún no hay tokens</translation>
    </message>
    <message>
        <source>No tokens. Make one with forge token create --name NAME.</source>
        <translation>No hay tokens. Cree uno con forge token create --name NOMBRE.</translation>
    </message>
    <message>
        <source>No tool will be approved yet</source>
        <translation>Aún no se aprobará ninguna herramienta</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>No hay herramientas</translation>
    </message>
    <message>
        <source>No toolset is served at %1.</source>
        <translation>En %1 no se ofrece ningún conjunto de herramientas.</translation>
    </message>
    <message>
        <source>No value is allowed</source>
        <translation>No se permite ningún valor</translation>
    </message>
    <message>
        <source>No worker: the change was made elsewhere</source>
        <translation>Sin agente: el cambio se hizo en otro lugar</translation>
    </message>
    <message>
        <source>No: a check failed, or the request was refused</source>
        <translation>No: falló una comprobación, o se denegó la solicitud</translation>
    </message>
    <message>
        <source>Nobody can sign in yet. Make a token with: forge token create --name NAME --scope decisions</source>
        <translation>Aún nadie puede iniciar sesión. Cree un token con: forge token create --name NOMBRE --scope decisions</translation>
    </message>
    <message>
        <source>Nobody has decided on this tree.</source>
        <translation>Nadie ha decidido sobre este árbol.</translation>
    </message>
    <message>
        <source>Nobody.</source>
        <translation>Nadie.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>None has been made yet.</source>
        <translation>Aún no se ha hecho ninguna.</translation>
    </message>
    <message>
        <source>None is left to review</source>
        <translation>Ninguna por revisar</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Ninguno todavía.</translation>
    </message>
    <message>
        <source>None yet. Only a real run proves that it can make a change.</source>
        <translation>Ninguna todavía. Solo una ejecución real demuestra que puede hacer un cambio.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Ninguna.</translation>
    </message>
    <message>
        <source>Not a schema</source>
        <translation>No es un esquema</translation>
    </message>
    <message>
        <source>Not admitted</source>
        <translation>No admitida</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>Sin aprobar</translation>
    </message>
    <message>
        <source>Not asked for</source>
        <translation>No solicitada</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Not in the lock file</source>
        <translation>Fuera del archivo de bloqueo</translation>
    </message>
    <message>
        <source>Not made yet</source>
        <translation>Aún sin crear</translation>
    </message>
    <message>
        <source>Not proven by a run yet</source>
        <translation>Aún sin demostrar en una ejecución</translation>
    </message>
    <message>
        <source>Not restricted.</source>
        <translation>Sin restricciones.</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Sin ejecutar</translation>
    </message>
    <message>
        <source>Not safe to repeat</source>
        <translation>No es seguro repetirla</translation>
    </message>
    <message>
        <source>Not sandboxed</source>
        <translation>Sin aislar</translation>
    </message>
    <message>
        <source>Not set up</source>
        <translation>Sin configurar</translation>
    </message>
    <message>
        <source>Not trusted</source>
        <translation>No es de confianza</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>Nada cambió</translation>
    </message>
    <message>
        <source>Nothing else to review</source>
        <translation>Nada más que revisar</translation>
    </message>
    <message>
        <source>Nothing executes this phase.</source>
        <translation>Nada ejecuta esta fase.</translation>
    </message>
    <message>
        <source>Nothing has been pruned yet.</source>
        <translation>Aún no se ha hecho ninguna limpieza.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Nothing in Forge carries out this phase.</source>
        <translation>Nada en Forge lleva a cabo esta fase.</translation>
    </message>
    <message>
        <source>Nothing in this bundle can be relied on, so none of it is shown. Ask for it again.</source>
        <translation>Nada de este paquete es fiable, así que no se muestra nada de él. Vuelva a pedirlo.</translation>
    </message>
    <message>
        <source>Nothing is approved</source>
        <translation>No hay nada aprobado</translation>
    </message>
    <message>
        <source>Nothing is named.</source>
        <translation>No se indica nada.</translation>
    </message>
    <message>
        <source>Nothing is said of execution, as before.</source>
        <translation>No se dice nada de la ejecución, como antes.</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>No hay nada seleccionado</translation>
    </message>
    <message>
        <source>Nothing is shown</source>
        <translation>No se muestra nada</translation>
    </message>
    <message>
        <source>Nothing is stored as %1.</source>
        <translation>No hay nada guardado como %1.</translation>
    </message>
    <message>
        <source>Nothing is undecided in %1.</source>
        <translation>No queda nada sin decidir en %1.</translation>
    </message>
    <message>
        <source>Nothing is wrong with the master key, so the vault is not reset.</source>
        <translation>La clave maestra no tiene ningún problema, así que la bóveda no se restablece.</translation>
    </message>
    <message>
        <source>Nothing needs a decision</source>
        <translation>Nada espera una decisión</translation>
    </message>
    <message>
        <source>Nothing needs a decision.</source>
        <translation>Nada espera una decisión.</translation>
    </message>
    <message>
        <source>Nothing that old can be removed.</source>
        <translation>No hay nada tan antiguo que se pueda eliminar.</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada que revisar</translation>
    </message>
    <message>
        <source>Nothing was done. Check its Content-Length, and send it again.</source>
        <translation>No se hizo nada. Revise su Content-Length y vuelva a enviarla.</translation>
    </message>
    <message>
        <source>Nothing was done. Check the connection, and send it again.</source>
        <translation>No se hizo nada. Revise la conexión y vuelva a enviarla.</translation>
    </message>
    <message>
        <source>Nothing was done. The server&apos;s log gives the cause.</source>
        <translation>No se hizo nada. El registro del servidor indica la causa.</translation>
    </message>
    <message>
        <source>Nothing was done. Try again in a moment.</source>
        <translation>No se hizo nada. Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nada.</translation>
    </message>
    <message>
        <source>Now claims not to reach the outside world.</source>
        <translation>Ahora afirma no acceder al exterior.</translation>
    </message>
    <message>
        <source>Now claims only to add, and never to destroy.</source>
        <translation>Ahora afirma que solo añade, y que nunca destruye.</translation>
    </message>
    <message>
        <source>Now claims that repeating a call has no further effect.</source>
        <translation>Ahora afirma que repetir una llamada no tiene más efectos.</translation>
    </message>
    <message>
        <source>Now claims to be read-only, so a client may stop asking before a call.</source>
        <translation>Ahora afirma ser de solo lectura, así que un cliente puede dejar de preguntar antes de llamarla.</translation>
    </message>
    <message>
        <source>Now destructive: it may delete or overwrite, where it only added.</source>
        <translation>Ahora es destructiva: puede eliminar o sobrescribir, cuando antes solo añadía.</translation>
    </message>
    <message>
        <source>Now destructive: it may delete or overwrite.</source>
        <translation>Ahora es destructiva: puede eliminar o sobrescribir.</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>Old beside new</source>
        <translation>La anterior junto a la nueva</translation>
    </message>
    <message>
        <source>On disk, and rebuilt when needed.</source>
        <translation>En disco; se regeneran cuando hace falta.</translation>
    </message>
    <message>
        <source>On record in the journal</source>
        <translation>Constan en el diario</translation>
    </message>
    <message>
        <source>On the base, %1 failed. %2</source>
        <translation>En la base, %1 falló. %2</translation>
    </message>
    <message>
        <source>On the host, not sandboxed</source>
        <translation>En el host, sin aislar</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Una vez</translation>
    </message>
    <message>
        <source>Once forge serve is running, a token lets another computer, an assistant or a script use this core. Each has a scope and an end, and can be revoked at once.</source>
        <translation>Con forge serve en marcha, un token permite que otro equipo, un asistente o un script use este núcleo. Cada uno tiene un ámbito y una caducidad, y se puede revocar de inmediato.</translation>
    </message>
    <message>
        <source>One answers on that host. Try its address without the path: %1</source>
        <translation>En ese host responde uno. Pruebe su dirección sin la ruta: %1</translation>
    </message>
    <message>
        <source>One changed screenshot has no verdict.</source>
        <translation>Una captura que cambió no tiene veredicto.</translation>
    </message>
    <message>
        <source>One command may reach %1 destinations.</source>
        <translation>Un comando puede acceder a %1 destinos.</translation>
    </message>
    <message>
        <source>One file holds all runs, evidence, settings and sealed secrets.</source>
        <translation>Un solo archivo contiene todas las ejecuciones, la evidencia, los ajustes y los secretos cifrados.</translation>
    </message>
    <message>
        <source>One more failed too.</source>
        <translation>Falló una más.</translation>
    </message>
    <message>
        <source>One more region.</source>
        <translation>Una región más.</translation>
    </message>
    <message>
        <source>One more view failed.</source>
        <translation>Falló una vista más.</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Uno de</translation>
    </message>
    <message>
        <source>One of %1 with this change: --group %2</source>
        <translation>Una de %1 con este cambio: --group %2</translation>
    </message>
    <message>
        <source>One run needs a decision.</source>
        <translation>Una ejecución espera una decisión.</translation>
    </message>
    <message>
        <source>One screenshot has been rejected.</source>
        <translation>Se rechazó una captura.</translation>
    </message>
    <message>
        <source>One screenshot was not approved.</source>
        <translation>No se aprobó una captura.</translation>
    </message>
    <message>
        <source>One signed file holds the change, the checks, the screenshots with their verdicts, and the journal. Anyone can check it offline, or read its report in a browser.</source>
        <translation>Un solo archivo firmado contiene el cambio, las comprobaciones, las capturas con sus veredictos y el diario. Cualquiera puede comprobarlo sin conexión, o leer su informe en un navegador.</translation>
    </message>
    <message>
        <source>One test is removed.</source>
        <translation>Se elimina una prueba.</translation>
    </message>
    <message>
        <source>One that is self-signed, or from a private authority, is trusted only if you name it.</source>
        <translation>Solo se confía en uno autofirmado, o de una autoridad privada, si usted lo indica.</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Only a run that failed, was interrupted or was cancelled can be retried.</source>
        <translation>Solo se puede reintentar una ejecución fallida, interrumpida o cancelada.</translation>
    </message>
    <message>
        <source>Only a verified run can be accepted and published.</source>
        <translation>Solo se puede aceptar y publicar una ejecución verificada.</translation>
    </message>
    <message>
        <source>Only a verified tree can be accepted. Start another run, or reject this one.</source>
        <translation>Solo se puede aceptar un árbol verificado. Inicie otra ejecución, o rechace esta.</translation>
    </message>
    <message>
        <source>Only adds</source>
        <translation>Solo añade</translation>
    </message>
    <message>
        <source>Only if the backup was made with one</source>
        <translation>Solo si la copia se hizo con una</translation>
    </message>
    <message>
        <source>Only one list can come from standard input.</source>
        <translation>Solo una lista puede venir de la entrada estándar.</translation>
    </message>
    <message>
        <source>Only reads</source>
        <translation>Solo lee</translation>
    </message>
    <message>
        <source>Only say what would go</source>
        <translation>Solo indicar qué se eliminaría</translation>
    </message>
    <message>
        <source>Only text is allowed here.</source>
        <translation>Aquí solo se admite texto.</translation>
    </message>
    <message>
        <source>Only the programs in the system&apos;s folders.</source>
        <translation>Solo los programas de las carpetas del sistema.</translation>
    </message>
    <message>
        <source>Only the tools of this area, such as run or project</source>
        <translation>Solo las herramientas de esta área, como run o project</translation>
    </message>
    <message>
        <source>Only this check&apos;s</source>
        <translation>Solo la de esta comprobación</translation>
    </message>
    <message>
        <source>Only this project&apos;s</source>
        <translation>Solo las de este proyecto</translation>
    </message>
    <message>
        <source>Only this tool</source>
        <translation>Solo esta herramienta</translation>
    </message>
    <message>
        <source>Only those in this state</source>
        <translation>Solo las que estén en este estado</translation>
    </message>
    <message>
        <source>Only those older than this run</source>
        <translation>Solo las anteriores a esta ejecución</translation>
    </message>
    <message>
        <source>Only those that follow this receipt</source>
        <translation>Solo los posteriores a este comprobante</translation>
    </message>
    <message>
        <source>Only those with this text in their title or id</source>
        <translation>Solo las que tengan este texto en su título o id</translation>
    </message>
    <message>
        <source>Only what follows this sequence number</source>
        <translation>Solo lo posterior a este número de secuencia</translation>
    </message>
    <message>
        <source>Only what has changed since this event</source>
        <translation>Solo lo que ha cambiado desde este evento</translation>
    </message>
    <message>
        <source>Only what is older than this many days</source>
        <translation>Solo lo que tenga más de estos días</translation>
    </message>
    <message>
        <source>Only workers use these.</source>
        <translation>Solo las usan los agentes.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a list of tools to review it.</source>
        <translation>Abra una lista de herramientas para revisarla.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Open one or two lists of tools, and at most one lock file.</source>
        <translation>Abra una o dos listas de herramientas, y como máximo un archivo de bloqueo.</translation>
    </message>
    <message>
        <source>Open that run</source>
        <translation>Abrir esa ejecución</translation>
    </message>
    <message>
        <source>Open the later run</source>
        <translation>Abrir la ejecución posterior</translation>
    </message>
    <message>
        <source>Open this run.</source>
        <translation>Abrir esta ejecución.</translation>
    </message>
    <message>
        <source>Open tool lists, images or a bundle: one file, or two to compare</source>
        <translation>Abrir listas de herramientas, imágenes o un paquete: un archivo, o dos para compararlos</translation>
    </message>
    <message>
        <source>Open tool lists, images, folders or a bundle with no project. Two are compared.</source>
        <translation>Abrir listas de herramientas, imágenes, carpetas o un paquete, sin proyecto. Si son dos, se comparan.</translation>
    </message>
    <message>
        <source>Opens only the tickets.</source>
        <translation>Solo da acceso a los tickets.</translation>
    </message>
    <message>
        <source>Opens only the tool gateway.</source>
        <translation>Solo da acceso a la pasarela de herramientas.</translation>
    </message>
    <message>
        <source>Operating</source>
        <translation>Operar</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Other definitions</source>
        <translation>Otras definiciones</translation>
    </message>
    <message>
        <source>Other definitions of the output</source>
        <translation>Otras definiciones de la salida</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>Otros campos</translation>
    </message>
    <message>
        <source>Other members are allowed</source>
        <translation>Se permiten otros miembros</translation>
    </message>
    <message>
        <source>Outline the changes</source>
        <translation>Enmarcar los cambios</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>El campo de salida %1</translation>
    </message>
    <message>
        <source>Over plain HTTP, anyone between here and %1 could read the token.</source>
        <translation>Con HTTP sin cifrar, cualquiera entre este equipo y %1 podría leer el token.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>PCRE2 says: %1.</source>
        <translation>PCRE2 dice: %1.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Page facts</source>
        <translation>Datos de la página</translation>
    </message>
    <message>
        <source>Pages and projects</source>
        <translation>Páginas y proyectos</translation>
    </message>
    <message>
        <source>Pages from %1 may not call this server.</source>
        <translation>Las páginas de %1 no pueden llamar a este servidor.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Participantes</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Pass tools that were rejected as they are, if your client blocks them</source>
        <translation>Dejar pasar las herramientas rechazadas en su forma actual, si su cliente las bloquea</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasó</translation>
    </message>
    <message>
        <source>Passed over an event of more than %1 MiB.</source>
        <translation>Se omitió un evento de más de %1 MiB.</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Frase de contraseña</translation>
    </message>
    <message>
        <source>Passphrase again</source>
        <translation>Repita la frase de contraseña</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Parche</translation>
    </message>
    <message>
        <source>Patch file</source>
        <translation>Archivo de parche</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Pin a comment</source>
        <translation>Fijar un comentario</translation>
    </message>
    <message>
        <source>Pin a comment to a screenshot, for the follow-up run</source>
        <translation>Fijar un comentario en una captura, para la ejecución que la continúe</translation>
    </message>
    <message>
        <source>Pixels from its top</source>
        <translation>Píxeles desde su borde superior</translation>
    </message>
    <message>
        <source>Pixels from the left of the later image</source>
        <translation>Píxeles desde el borde izquierdo de la imagen posterior</translation>
    </message>
    <message>
        <source>Plain HTTP on %1 would send tokens over the network unencrypted.</source>
        <translation>Con HTTP en %1, los tokens viajarían por la red sin cifrar.</translation>
    </message>
    <message>
        <source>PostgreSQL cannot run as user %1, which has no name.</source>
        <translation>PostgreSQL no se puede ejecutar como el usuario %1, que no tiene nombre.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Preparando</translation>
    </message>
    <message>
        <source>Prerequisites</source>
        <translation>Requisitos</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Press %1 again to find out. While you change nothing here, it is never done twice.</source>
        <translation>Pulse %1 de nuevo para averiguarlo. Mientras no cambie nada aquí, nunca se hará dos veces.</translation>
    </message>
    <message>
        <source>Press F5 to read the files again.</source>
        <translation>Pulse F5 para volver a leer los archivos.</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Cambio anterior</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Fila anterior</translation>
    </message>
    <message>
        <source>Previous screenshot</source>
        <translation>Captura anterior</translation>
    </message>
    <message>
        <source>Previous state of the journey</source>
        <translation>Estado anterior del recorrido</translation>
    </message>
    <message>
        <source>Print a shell&apos;s completion script</source>
        <translation>Imprimir el script de autocompletado de un shell</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>Imprimir un único documento JSON</translation>
    </message>
    <message>
        <source>Print the digest of a list and of each of its tools</source>
        <translation>Mostrar el hash de una lista y el de cada una de sus herramientas</translation>
    </message>
    <message>
        <source>Print the manual page, for man -l -</source>
        <translation>Imprimir la página del manual, para man -l -</translation>
    </message>
    <message>
        <source>Private hosts that set-up may reach.</source>
        <translation>Hosts privados a los que puede acceder la preparación.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Procesos</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Programs disagree on which one counts. Keep one, or report it to the server&apos;s author.</source>
        <translation>Los programas no coinciden en cuál vale. Deje solo una, o informe al autor del servidor.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>Ajustes del proyecto</translation>
    </message>
    <message>
        <source>Project settings…</source>
        <translation>Ajustes del proyecto…</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Proyectos</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Demostración</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Demostrado</translation>
    </message>
    <message>
        <source>Proven by a real run</source>
        <translation>Demostrado en una ejecución real</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Proveedores</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>Prune now</source>
        <translation>Limpiar ahora</translation>
    </message>
    <message>
        <source>Prune the storage…</source>
        <translation>Limpiar el almacenamiento…</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>Limpieza hecha</translation>
    </message>
    <message>
        <source>Prune…</source>
        <translation>Limpiar…</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>Limpieza</translation>
    </message>
    <message>
        <source>Pruning freed %1.</source>
        <translation>La limpieza liberó %1.</translation>
    </message>
    <message>
        <source>Pruning would free %1.</source>
        <translation>La limpieza liberaría %1.</translation>
    </message>
    <message>
        <source>Public hosts, through Forge&apos;s proxy</source>
        <translation>Hosts públicos, a través del proxy de Forge</translation>
    </message>
    <message>
        <source>Publication</source>
        <translation>Publicación</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>Publish again once %1 can be reached: Forge looks before it pushes.</source>
        <translation>Vuelva a publicar cuando %1 esté accesible: Forge lo consulta antes de enviar nada.</translation>
    </message>
    <message>
        <source>Publish the run.</source>
        <translation>Publique la ejecución.</translation>
    </message>
    <message>
        <source>Publish this run</source>
        <translation>Publicar esta ejecución</translation>
    </message>
    <message>
        <source>Publish this run…</source>
        <translation>Publicar esta ejecución…</translation>
    </message>
    <message>
        <source>Publish to one of: %1.</source>
        <translation>Publique en uno de estos destinos: %1.</translation>
    </message>
    <message>
        <source>Publish to origin.</source>
        <translation>Publique en origin.</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicada</translation>
    </message>
    <message>
        <source>Published as %1</source>
        <translation>Publicada como %1</translation>
    </message>
    <message>
        <source>Publishing %1 to %2: %3</source>
        <translation>Publicación de %1 en %2: %3</translation>
    </message>
    <message>
        <source>Publishing creates a branch with exactly this tree.</source>
        <translation>Al publicar se crea una rama que contiene exactamente este árbol.</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Publicar…</translation>
    </message>
    <message>
        <source>Pull or build it, and give what this prints: %1</source>
        <translation>Descárguela o constrúyala, e indique lo que muestre esto: %1</translation>
    </message>
    <message>
        <source>Push a branch and use --from, or stage it all and send a patch: git diff --cached --binary | forge run start --repo %1 --patch -</source>
        <translation>Haga push de una rama y use --from, o prepárelo todo con git add y envíe un parche: git diff --cached --binary | forge run start --repo %1 --patch -</translation>
    </message>
    <message>
        <source>Push a change of this size to a branch, and verify that branch.</source>
        <translation>Haga push de un cambio de este tamaño a una rama, y verifique esa rama.</translation>
    </message>
    <message>
        <source>Push a first commit, for Forge to start from.</source>
        <translation>Haga push de un primer commit del que Forge pueda partir.</translation>
    </message>
    <message>
        <source>Push or fetch the base&apos;s branch first, publish to local, or ask for those commits too (--with-history).</source>
        <translation>Haga primero push o fetch de la rama de la base, publique en local, o pida también esos commits (--with-history).</translation>
    </message>
    <message>
        <source>Push the repository and give its Git URL, or name a project of this core.</source>
        <translation>Haga push del repositorio e indique su URL de Git, o indique un proyecto de este núcleo.</translation>
    </message>
    <message>
        <source>Put each value in quotes, even a number.</source>
        <translation>Ponga cada valor entre comillas, aunque sea un número.</translation>
    </message>
    <message>
        <source>Put the design in the run&apos;s brief.</source>
        <translation>Incluya el diseño en el encargo de la ejecución.</translation>
    </message>
    <message>
        <source>Put the key file there, or name it in %1.</source>
        <translation>Ponga allí el archivo de clave, o indíquelo en %1.</translation>
    </message>
    <message>
        <source>Put the program first, as in %1.</source>
        <translation>Ponga primero el programa, como en %1.</translation>
    </message>
    <message>
        <source>Put the right file there, or name it in %1.</source>
        <translation>Ponga allí el archivo correcto, o indíquelo en %1.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>Reaches outside</source>
        <translation>Accede al exterior</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>Lea %1.</translation>
    </message>
    <message>
        <source>Read a list&apos;s tools as documentation</source>
        <translation>Leer las herramientas de una lista como documentación</translation>
    </message>
    <message>
        <source>Read a screenshot&apos;s image</source>
        <translation>Leer la imagen de una captura</translation>
    </message>
    <message>
        <source>Read a stored screenshot or log</source>
        <translation>Leer una captura o un registro guardados</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Volver a leer</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>Retroceder en la página</translation>
    </message>
    <message>
        <source>Read it with forge run diff %1 and forge screenshot list %1. Approve what changed with forge screenshot approve %1 --all, then: forge run accept %1</source>
        <translation>Léala con forge run diff %1 y forge screenshot list %1. Apruebe lo que cambió con forge screenshot approve %1 --all, y después: forge run accept %1</translation>
    </message>
    <message>
        <source>Read it with forge run diff %1, then: forge run accept %1</source>
        <translation>Léalo con forge run diff %1, y después: forge run accept %1</translation>
    </message>
    <message>
        <source>Read its output. Mend the change and start a new run; a retry verifies this same tree again.</source>
        <translation>Lea su salida. Corrija el cambio e inicie una ejecución nueva; un reintento vuelve a verificar este mismo árbol.</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Avanzar en la página</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Read the diff</source>
        <translation>Ver las diferencias</translation>
    </message>
    <message>
        <source>Read the files again</source>
        <translation>Volver a leer los archivos</translation>
    </message>
    <message>
        <source>Read the log</source>
        <translation>Ver el registro</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Receipts</source>
        <translation>Comprobantes</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Receta</translation>
    </message>
    <message>
        <source>Record in a lock file that tools are rejected</source>
        <translation>Registrar el rechazo de herramientas en un archivo de bloqueo</translation>
    </message>
    <message>
        <source>Recorded tree %1, with one changed file.</source>
        <translation>Se registró el árbol %1, con un archivo modificado.</translation>
    </message>
    <message>
        <source>Recorded tree %2, with %1 changed files.</source>
        <translation>Se registró el árbol %2, con %1 archivos modificados.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Registro del cambio</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Refers to something that Forge cannot show</source>
        <translation>Remite a algo que Forge no puede mostrar</translation>
    </message>
    <message>
        <source>Refuse unless this is the digest of the list, or of the one thing named</source>
        <translation>Negarse salvo que este sea el hash de la lista, o del único elemento indicado</translation>
    </message>
    <message>
        <source>Refuse unless this is the verified tree</source>
        <translation>Negarse salvo que este sea el árbol verificado</translation>
    </message>
    <message>
        <source>Refused %1: %2</source>
        <translation>Se denegó el acceso a %1: %2</translation>
    </message>
    <message>
        <source>Refused origin</source>
        <translation>Origen denegado</translation>
    </message>
    <message>
        <source>Refused the worker a browser check. %1</source>
        <translation>Se denegó al agente una comprobación de navegador. %1</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Reject a run, and optionally have a worker follow it up</source>
        <translation>Rechazar una ejecución y, si se desea, hacer que un agente la continúe</translation>
    </message>
    <message>
        <source>Reject all with this change</source>
        <translation>Rechazar todas las que tienen este cambio</translation>
    </message>
    <message>
        <source>Reject screenshots, so that their run cannot be accepted</source>
        <translation>Rechazar capturas, para que su ejecución no se pueda aceptar</translation>
    </message>
    <message>
        <source>Reject the group…</source>
        <translation>Rechazar el grupo…</translation>
    </message>
    <message>
        <source>Reject the run to open its review again.</source>
        <translation>Rechace la ejecución para reabrir su revisión.</translation>
    </message>
    <message>
        <source>Reject this group?</source>
        <translation>¿Rechazar este grupo?</translation>
    </message>
    <message>
        <source>Reject this run</source>
        <translation>Rechazar esta ejecución</translation>
    </message>
    <message>
        <source>Reject this run…</source>
        <translation>Rechazar esta ejecución…</translation>
    </message>
    <message>
        <source>Reject this screenshot</source>
        <translation>Rechazar esta captura</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>Rechazada por %1</translation>
    </message>
    <message>
        <source>Rejected by %1, %2</source>
        <translation>Rechazada por %1, %2</translation>
    </message>
    <message>
        <source>Rejected by %1, %2.</source>
        <translation>Rechazada por %1, %2.</translation>
    </message>
    <message>
        <source>Rejected in %1</source>
        <translation>Rechazo guardado en %1</translation>
    </message>
    <message>
        <source>Rejected: %1. Unseen: %2.</source>
        <translation>Rechazadas: %1. Sin ver: %2.</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Rechazar…</translation>
    </message>
    <message>
        <source>Release the change and watch it.</source>
        <translation>Lanzar el cambio y vigilarlo.</translation>
    </message>
    <message>
        <source>Remotes</source>
        <translation>Remotos</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Remove a comment</source>
        <translation>Quitar un comentario</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Quítelo.</translation>
    </message>
    <message>
        <source>Remove old caches, and the evidence of abandoned runs</source>
        <translation>Eliminar las cachés antiguas y la evidencia de las ejecuciones abandonadas</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>Quite uno de los dos.</translation>
    </message>
    <message>
        <source>Remove or flatten that folder.</source>
        <translation>Elimine esa carpeta, o reduzca sus niveles.</translation>
    </message>
    <message>
        <source>Remove project</source>
        <translation>Quitar proyecto</translation>
    </message>
    <message>
        <source>Remove some of them.</source>
        <translation>Quite algunos.</translation>
    </message>
    <message>
        <source>Remove some pages, themes or states.</source>
        <translation>Quite algunas páginas, temas o estados.</translation>
    </message>
    <message>
        <source>Remove that .git, or list its folder in .gitignore.</source>
        <translation>Elimine ese .git, o incluya su carpeta en .gitignore.</translation>
    </message>
    <message>
        <source>Remove the API key from the vault</source>
        <translation>Quitar la clave de API de la bóveda</translation>
    </message>
    <message>
        <source>Remove the API key of %1?</source>
        <translation>¿Quitar la clave de API de %1?</translation>
    </message>
    <message>
        <source>Remove the comment</source>
        <translation>Quitar el comentario</translation>
    </message>
    <message>
        <source>Remove them after this many days</source>
        <translation>Eliminarlos al cabo de estos días</translation>
    </message>
    <message>
        <source>Remove them for good</source>
        <translation>Eliminarlos para siempre</translation>
    </message>
    <message>
        <source>Remove them. Let the check run a script that starts the service, waits until it is ready and then runs the tests; Forge ends the service with the check.</source>
        <translation>Quítelos. Haga que la comprobación ejecute un script que inicie el servicio, espere a que esté listo y luego ejecute las pruebas; Forge termina el servicio junto con la comprobación.</translation>
    </message>
    <message>
        <source>Remove this project…</source>
        <translation>Quitar este proyecto…</translation>
    </message>
    <message>
        <source>Remove this provider&apos;s API key…</source>
        <translation>Quitar la clave de API de este proveedor…</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eliminada</translation>
    </message>
    <message>
        <source>Removed %1 and its settings. Its repository is untouched. Its runs are kept, and leave the inbox.</source>
        <translation>Se quitó %1 con sus ajustes. Su repositorio queda intacto. Sus ejecuciones se conservan, y salen de la bandeja de entrada.</translation>
    </message>
    <message>
        <source>Removed &quot;%1&quot;</source>
        <translation>Se quitó «%1»</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Otro nombre</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>Antes se llamaba %1</translation>
    </message>
    <message>
        <source>Renamed from %1, and otherwise the same.</source>
        <translation>Antes se llamaba %1; lo demás no cambió.</translation>
    </message>
    <message>
        <source>Renew the %1 login at %2</source>
        <translation>Renovar la sesión de %1 en %2</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>Reparando</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaciones</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repite</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace that file if it exists</source>
        <translation>Reemplazar ese archivo si existe</translation>
    </message>
    <message>
        <source>Report it to the server&apos;s author.</source>
        <translation>Informe al autor del servidor.</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repositorio</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Requiere</translation>
    </message>
    <message>
        <source>Resolve it and stage the file, or abort the merge.</source>
        <translation>Resuélvalo y prepare el archivo con git add, o aborte la fusión.</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Restart Forge if it has just been upgraded, or install the newer version.</source>
        <translation>Reinicie Forge si acaba de actualizarlo, o instale la versión más reciente.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Restore into a new home with FORGE_HOME, or into an empty database with FORGE_DATABASE_URL.</source>
        <translation>Restaure en una carpeta nueva con FORGE_HOME, o en una base de datos vacía con FORGE_DATABASE_URL.</translation>
    </message>
    <message>
        <source>Restore the database from a backup.</source>
        <translation>Restaure la base de datos desde una copia de seguridad.</translation>
    </message>
    <message>
        <source>Restore the file from version control, or remove that entry and review it again.</source>
        <translation>Restaure el archivo desde el control de versiones, o quite esa entrada y vuelva a revisarla.</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>Se restauró %1</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Retained page</source>
        <translation>Página conservada</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Retención</translation>
    </message>
    <message>
        <source>Retention removed this evidence on %1.</source>
        <translation>La política de retención eliminó esta evidencia el %1.</translation>
    </message>
    <message>
        <source>Retention removed this run&apos;s logs and screenshots.</source>
        <translation>La política de retención eliminó los registros y las capturas de esta ejecución.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Retry the run, or start another with a clearer brief.</source>
        <translation>Reintente la ejecución, o inicie otra con un encargo más claro.</translation>
    </message>
    <message>
        <source>Retry the run.</source>
        <translation>Reintente la ejecución.</translation>
    </message>
    <message>
        <source>Retry this run</source>
        <translation>Reintentar esta ejecución</translation>
    </message>
    <message>
        <source>Retry. The folder `repositories` in Forge&apos;s home is only a cache, and may be deleted.</source>
        <translation>Reintente. La carpeta `repositories`, dentro de la de Forge, es solo una caché y se puede eliminar.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Review a run&apos;s screenshots</source>
        <translation>Revisar las capturas de una ejecución</translation>
    </message>
    <message>
        <source>Review it again. &apos;forge schema digest&apos; prints its digests.</source>
        <translation>Vuelva a revisarlo. &apos;forge schema digest&apos; muestra sus hashes.</translation>
    </message>
    <message>
        <source>Review it in forge-studio, or with &apos;forge schema show&apos; and &apos;forge schema approve&apos;.</source>
        <translation>Revísela en forge-studio, o con &apos;forge schema show&apos; y &apos;forge schema approve&apos;.</translation>
    </message>
    <message>
        <source>Review it, then run: forge run accept %1</source>
        <translation>Revísela y luego ejecute: forge run accept %1</translation>
    </message>
    <message>
        <source>Review screenshots</source>
        <translation>Revisar capturas</translation>
    </message>
    <message>
        <source>Review the evidence, accept the tree and create a branch with exactly that tree.</source>
        <translation>Revisar la evidencia, aceptar el árbol y crear una rama que contenga exactamente ese árbol.</translation>
    </message>
    <message>
        <source>Review the run again.</source>
        <translation>Vuelva a revisar la ejecución.</translation>
    </message>
    <message>
        <source>Review the run, then accept or reject it.</source>
        <translation>Revise la ejecución, y luego acéptela o recházela.</translation>
    </message>
    <message>
        <source>Review the screenshots</source>
        <translation>Revisar las capturas</translation>
    </message>
    <message>
        <source>Review the tools that an MCP server lists</source>
        <translation>Revisar las herramientas que ofrece un servidor MCP</translation>
    </message>
    <message>
        <source>Review them in the studio or with forge screenshot list %1. To accept regardless, give a reason with --override.</source>
        <translation>Revíselas en el estudio o con forge screenshot list %1. Para aceptar igualmente, indique un motivo con --override.</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revisión %1</translation>
    </message>
    <message>
        <source>Revision %1, failed</source>
        <translation>Revisión %1, falló</translation>
    </message>
    <message>
        <source>Revision %1, passed</source>
        <translation>Revisión %1, pasó</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Revoke %1?</source>
        <translation>¿Revocar %1?</translation>
    </message>
    <message>
        <source>Revoke this token…</source>
        <translation>Revocar este token…</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Revocado</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Revocar…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Run %1 on %2 (%3, at most %4 s)</source>
        <translation>Ejecutar %1 en %2 (%3, %4 s como máximo)</translation>
    </message>
    <message>
        <source>Run `packaging/quickstart build`, or `npm ci --omit=dev` in that folder.</source>
        <translation>Ejecute `packaging/quickstart build`, o `npm ci --omit=dev` en esa carpeta.</translation>
    </message>
    <message>
        <source>Run by Forge on a fresh checkout, directly on this machine.</source>
        <translation>Las ejecuta Forge en una copia limpia, directamente en esta máquina.</translation>
    </message>
    <message>
        <source>Run by Forge on a fresh checkout, in a sandbox with no network.</source>
        <translation>Las ejecuta Forge en una copia limpia, en un entorno aislado y sin red.</translation>
    </message>
    <message>
        <source>Run forge backup or forge restore on %1.</source>
        <translation>Ejecute forge backup o forge restore en %1.</translation>
    </message>
    <message>
        <source>Run git fsck in the repository.</source>
        <translation>Ejecute git fsck en el repositorio.</translation>
    </message>
    <message>
        <source>Run it there, or add --core local to do it on this computer.</source>
        <translation>Ejecútelo allí, o añada --core local para hacerlo en este equipo.</translation>
    </message>
    <message>
        <source>Run it there, or in a terminal on this computer.</source>
        <translation>Ejecútelo allí, o en una terminal de este equipo.</translation>
    </message>
    <message>
        <source>Run it there.</source>
        <translation>Ejecútelo allí.</translation>
    </message>
    <message>
        <source>Run the checks and take screenshots on a fresh checkout of the result.</source>
        <translation>Ejecutar las comprobaciones y tomar capturas en una copia limpia del resultado.</translation>
    </message>
    <message>
        <source>Run: forge screenshot %1 %2 --screenshot %3</source>
        <translation>Ejecute: forge screenshot %1 %2 --screenshot %3</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Entorno de ejecución</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Runs wait here while they are in progress, ready to review or publish, or stuck.</source>
        <translation>Aquí esperan las ejecuciones en curso, las listas para revisar o publicar, y las atascadas.</translation>
    </message>
    <message>
        <source>SEE ALSO</source>
        <translation>VÉASE TAMBIÉN</translation>
    </message>
    <message>
        <source>SYNOPSIS</source>
        <translation>SINOPSIS</translation>
    </message>
    <message>
        <source>Safe to repeat</source>
        <translation>Es seguro repetirla</translation>
    </message>
    <message>
        <source>Same change</source>
        <translation>Mismo cambio</translation>
    </message>
    <message>
        <source>Same change: %1</source>
        <translation>Mismo cambio: %1</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Entorno aislado</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save a remote core with its token, and use it from now on</source>
        <translation>Guardar un núcleo remoto con su token, y usarlo a partir de ahora</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Save it again as UTF-8.</source>
        <translation>Vuelva a guardarlo como UTF-8.</translation>
    </message>
    <message>
        <source>Save it again.</source>
        <translation>Vuelva a guardarlo.</translation>
    </message>
    <message>
        <source>Save it as one of those.</source>
        <translation>Guárdela en uno de esos formatos.</translation>
    </message>
    <message>
        <source>Save the log</source>
        <translation>Guardar el registro</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>Guardar el registro…</translation>
    </message>
    <message>
        <source>Save the other to a file.</source>
        <translation>Guarde la otra en un archivo.</translation>
    </message>
    <message>
        <source>Save the patch</source>
        <translation>Guardar el parche</translation>
    </message>
    <message>
        <source>Save the patch…</source>
        <translation>Guardar el parche…</translation>
    </message>
    <message>
        <source>Save the server&apos;s reply to tools/list as it came.</source>
        <translation>Guarde la respuesta del servidor a tools/list tal como llegó.</translation>
    </message>
    <message>
        <source>Save this provider</source>
        <translation>Guardar este proveedor</translation>
    </message>
    <message>
        <source>Saved %1. Type another to replace it</source>
        <translation>Guardada %1. Escriba otra para reemplazarla</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Saving 1…</source>
        <translation>Guardando 1…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Say no unless it is about this Git tree</source>
        <translation>Fallar si no corresponde a este árbol de Git</translation>
    </message>
    <message>
        <source>Say what changed between two lists, and what it risks</source>
        <translation>Explicar qué cambió entre dos listas, y con qué riesgo</translation>
    </message>
    <message>
        <source>Say what is wrong with --note, and name a worker with --provider if this run had none.</source>
        <translation>Explique qué está mal con --note, e indique un agente con --provider si esta ejecución no tuvo ninguno.</translation>
    </message>
    <message>
        <source>Say what is wrong.</source>
        <translation>Diga qué está mal.</translation>
    </message>
    <message>
        <source>Say what the worker should do.</source>
        <translation>Explique qué debe hacer el agente.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ámbito</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>Ámbitos</translation>
    </message>
    <message>
        <source>Scree&amp;nshots</source>
        <translation>&amp;Capturas</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Screenshots are chosen in exactly one way.</source>
        <translation>Las capturas se eligen de una sola manera.</translation>
    </message>
    <message>
        <source>Screenshots need %1, which is not on PATH.</source>
        <translation>Las capturas necesitan %1, que no está en el PATH.</translation>
    </message>
    <message>
        <source>Screenshots need Chromium, which the image does not have.</source>
        <translation>Las capturas necesitan Chromium, y la imagen no lo tiene.</translation>
    </message>
    <message>
        <source>Screenshots need Node 18 or later, and the image has an older one.</source>
        <translation>Las capturas necesitan Node 18 o posterior, y la imagen tiene uno más antiguo.</translation>
    </message>
    <message>
        <source>Screenshots need Node, which the image does not have.</source>
        <translation>Las capturas necesitan Node, y la imagen no lo tiene.</translation>
    </message>
    <message>
        <source>Screenshots need Playwright, which is not in %1.</source>
        <translation>Las capturas necesitan Playwright, que no está en %1.</translation>
    </message>
    <message>
        <source>Scripts and requests stay off, but a page made to exploit a flaw in WebEngine would act as root. Run the studio as an ordinary user, or go on if you trust where this page came from.</source>
        <translation>Los scripts y las solicitudes siguen desactivados, pero una página hecha para aprovechar un fallo de WebEngine actuaría como root. Ejecute el estudio como usuario normal, o continúe si confía en el origen de esta página.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search and commands</source>
        <translation>Búsqueda y comandos</translation>
    </message>
    <message>
        <source>Search and commands…</source>
        <translation>Búsqueda y comandos…</translation>
    </message>
    <message>
        <source>Search by title or id</source>
        <translation>Buscar por título o id</translation>
    </message>
    <message>
        <source>Search names, text and findings</source>
        <translation>Buscar nombres, texto y hallazgos</translation>
    </message>
    <message>
        <source>Seconds for each of those commands</source>
        <translation>Segundos para cada uno de esos comandos</translation>
    </message>
    <message>
        <source>Seconds for one turn of work</source>
        <translation>Segundos para un turno de trabajo</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>Secrets are not taken from the command line, where others can see them. Use %1 FILE, or %1 - to be asked.</source>
        <translation>Los secretos no se aceptan en la línea de comandos, donde otros pueden verlos. Use %1 FILE, o %1 - para que se le pidan.</translation>
    </message>
    <message>
        <source>Secrets can be written, and never read back.</source>
        <translation>Los secretos se pueden escribir, pero nunca volver a leer.</translation>
    </message>
    <message>
        <source>See</source>
        <translation>Véase</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>Consulte %1 --help.</translation>
    </message>
    <message>
        <source>See and limit what is stored</source>
        <translation>Ver y limitar lo que se almacena</translation>
    </message>
    <message>
        <source>See forge --help.</source>
        <translation>Consulte forge --help.</translation>
    </message>
    <message>
        <source>See forge project list, or add it with forge project add.</source>
        <translation>Consulte forge project list, o añádalo con forge project add.</translation>
    </message>
    <message>
        <source>See forge run list.</source>
        <translation>Consulte forge run list.</translation>
    </message>
    <message>
        <source>See forge screenshot list RUN.</source>
        <translation>Consulte forge screenshot list RUN.</translation>
    </message>
    <message>
        <source>See forge screenshot review RUN.</source>
        <translation>Consulte forge screenshot review RUN.</translation>
    </message>
    <message>
        <source>See forge signer list.</source>
        <translation>Consulte forge signer list.</translation>
    </message>
    <message>
        <source>See forge token list.</source>
        <translation>Consulte forge token list.</translation>
    </message>
    <message>
        <source>See forge-studio --help.</source>
        <translation>Consulte forge-studio --help.</translation>
    </message>
    <message>
        <source>See that the keychain is running and unlocked, then try again.</source>
        <translation>Asegúrese de que el llavero está en marcha y desbloqueado, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>See what happened: forge run activity %1</source>
        <translation>Vea qué ocurrió: forge run activity %1</translation>
    </message>
    <message>
        <source>See where secrets are kept</source>
        <translation>Ver dónde se guardan los secretos</translation>
    </message>
    <message>
        <source>Seems to be %1 renamed.</source>
        <translation>Parece ser %1 con otro nombre.</translation>
    </message>
    <message>
        <source>Sees projects, runs and their evidence.</source>
        <translation>Ve los proyectos, las ejecuciones y su evidencia.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Send failed checks back to the worker</source>
        <translation>Devolver al agente las comprobaciones fallidas</translation>
    </message>
    <message>
        <source>Send fewer or shorter headers.</source>
        <translation>Envíe menos cabeceras, o más cortas.</translation>
    </message>
    <message>
        <source>Send it with the header Content-Type: application/json.</source>
        <translation>Envíelo con la cabecera Content-Type: application/json.</translation>
    </message>
    <message>
        <source>Send less in one call.</source>
        <translation>Envíe menos en cada llamada.</translation>
    </message>
    <message>
        <source>Send less in one call. If they are small, report the schema to the server&apos;s author.</source>
        <translation>Envíe menos en cada llamada. Si son pequeños, informe del esquema al autor del servidor.</translation>
    </message>
    <message>
        <source>Send the key&apos;s fingerprint by another way than the file, so that whoever gets it can tell that it is yours.</source>
        <translation>Envíe la huella de la clave por una vía distinta de la del archivo, para que quien lo reciba sepa que es suyo.</translation>
    </message>
    <message>
        <source>Send the name by which you reach the server.</source>
        <translation>Envíe el nombre con el que accede al servidor.</translation>
    </message>
    <message>
        <source>Send them to a file with &gt;.</source>
        <translation>Envíelos a un archivo con &gt;.</translation>
    </message>
    <message>
        <source>Sent again with the same id, it gives its first result</source>
        <translation>Si se repite con el mismo id, da su primer resultado</translation>
    </message>
    <message>
        <source>Serve Forge&apos;s operations to an assistant</source>
        <translation>Ofrecer las operaciones de Forge a un asistente</translation>
    </message>
    <message>
        <source>Serve this core to studios, commands, programs and assistants</source>
        <translation>Ofrecer este núcleo a estudios, comandos, programas y asistentes</translation>
    </message>
    <message>
        <source>Serve tools to an assistant, over standard input and output</source>
        <translation>Ofrecer herramientas a un asistente, por la entrada y la salida estándar</translation>
    </message>
    <message>
        <source>Server instructions</source>
        <translation>Instrucciones del servidor</translation>
    </message>
    <message>
        <source>Set FORGE_CA_FILE to a PEM file that holds the certificate to trust.</source>
        <translation>Indique en FORGE_CA_FILE un archivo PEM con el certificado en el que confiar.</translation>
    </message>
    <message>
        <source>Set FORGE_TOKEN to a valid token. forge token create makes one.</source>
        <translation>Ponga un token válido en FORGE_TOKEN. forge token create crea uno.</translation>
    </message>
    <message>
        <source>Set FORGE_TOKEN, or run forge login %1.</source>
        <translation>Defina FORGE_TOKEN, o ejecute forge login %1.</translation>
    </message>
    <message>
        <source>Set or remove the design image…</source>
        <translation>Definir o quitar la imagen de diseño…</translation>
    </message>
    <message>
        <source>Set up the coding programs</source>
        <translation>Configurar los programas de los agentes</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Set-up gets no network. Only a token with the decisions scope can allow it.</source>
        <translation>La preparación no tendrá red. Solo puede permitirla un token con el ámbito decisions.</translation>
    </message>
    <message>
        <source>Set-up had no network. If it needs one, run forge project set %1 --setup-network, and retry.</source>
        <translation>La preparación no tenía red. Si la necesita, ejecute forge project set %1 --setup-network y reintente.</translation>
    </message>
    <message>
        <source>Set-up has no network.</source>
        <translation>La preparación no tiene red.</translation>
    </message>
    <message>
        <source>Set-up may reach public hosts. Checks have no network.</source>
        <translation>La preparación puede acceder a hosts públicos. Las comprobaciones no tienen red.</translation>
    </message>
    <message>
        <source>Set-up network</source>
        <translation>Red en la preparación</translation>
    </message>
    <message>
        <source>Setting up %2: %1</source>
        <translation>Preparando %2: %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Settled by reading the branch.</source>
        <translation>Se resolvió leyendo la rama.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show %1 to the worker, as browser check %2 of %3</source>
        <translation>Mostrar %1 al agente, como comprobación de navegador %2 de %3</translation>
    </message>
    <message>
        <source>Show a project&apos;s settings</source>
        <translation>Mostrar los ajustes de un proyecto</translation>
    </message>
    <message>
        <source>Show a run and its evidence</source>
        <translation>Mostrar una ejecución y su evidencia</translation>
    </message>
    <message>
        <source>Show a run&apos;s change against its base</source>
        <translation>Mostrar el cambio de una ejecución respecto a su base</translation>
    </message>
    <message>
        <source>Show all of %1 to the worker, as browser check %2 of %3</source>
        <translation>Mostrar %1 por completo al agente, como comprobación de navegador %2 de %3</translation>
    </message>
    <message>
        <source>Show it without a sandbox</source>
        <translation>Mostrarla sin aislar</translation>
    </message>
    <message>
        <source>Show only the grid</source>
        <translation>Mostrar solo la cuadrícula</translation>
    </message>
    <message>
        <source>Show the browser&apos;s findings</source>
        <translation>Mostrar los hallazgos del navegador</translation>
    </message>
    <message>
        <source>Show the changes</source>
        <translation>Mostrar los cambios</translation>
    </message>
    <message>
        <source>Show the checks</source>
        <translation>Mostrar las comprobaciones</translation>
    </message>
    <message>
        <source>Show the eight phases of a project or a run</source>
        <translation>Mostrar las ocho fases de un proyecto o de una ejecución</translation>
    </message>
    <message>
        <source>Show the journal of a provider&apos;s tests</source>
        <translation>Mostrar el diario de las pruebas de un proveedor</translation>
    </message>
    <message>
        <source>Show the journal of a run&apos;s effects</source>
        <translation>Mostrar el diario de los efectos de una ejecución</translation>
    </message>
    <message>
        <source>Show the keys</source>
        <translation>Mostrar las teclas</translation>
    </message>
    <message>
        <source>Show the lifecycle</source>
        <translation>Mostrar el ciclo de vida</translation>
    </message>
    <message>
        <source>Show the output of a run&apos;s checks</source>
        <translation>Mostrar la salida de las comprobaciones de una ejecución</translation>
    </message>
    <message>
        <source>Show the overview</source>
        <translation>Mostrar el resumen</translation>
    </message>
    <message>
        <source>Show the public key with which the core signs bundles</source>
        <translation>Mostrar la clave pública con la que el núcleo firma los paquetes</translation>
    </message>
    <message>
        <source>Show the receipts</source>
        <translation>Mostrar los comprobantes</translation>
    </message>
    <message>
        <source>Show the retained page</source>
        <translation>Mostrar la página conservada</translation>
    </message>
    <message>
        <source>Show the screenshots</source>
        <translation>Mostrar las capturas</translation>
    </message>
    <message>
        <source>Show the sidebar</source>
        <translation>Mostrar la barra lateral</translation>
    </message>
    <message>
        <source>Show the signature…</source>
        <translation>Mostrar la firma…</translation>
    </message>
    <message>
        <source>Show the verdicts and comments on a run&apos;s screenshots</source>
        <translation>Mostrar los veredictos y los comentarios de las capturas de una ejecución</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>Show the viewer&apos;s keys</source>
        <translation>Mostrar las teclas del visor</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Mostrar esta ayuda</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Show what Forge stores, and for how long</source>
        <translation>Mostrar qué almacena Forge y durante cuánto tiempo</translation>
    </message>
    <message>
        <source>Show what Forge would run in a repository</source>
        <translation>Mostrar qué ejecutaría Forge en un repositorio</translation>
    </message>
    <message>
        <source>Show what happened in a run</source>
        <translation>Mostrar qué ocurrió en una ejecución</translation>
    </message>
    <message>
        <source>Show what needs a decision</source>
        <translation>Mostrar lo que espera una decisión</translation>
    </message>
    <message>
        <source>Show where the master key is, and the names of the secrets</source>
        <translation>Mostrar dónde está la clave maestra, y los nombres de los secretos</translation>
    </message>
    <message>
        <source>Show which core answers, and what you may do there</source>
        <translation>Mostrar qué núcleo responde y qué puede hacer usted en él</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>En paralelo</translation>
    </message>
    <message>
        <source>Sideways scrolling</source>
        <translation>Desplazamiento horizontal</translation>
    </message>
    <message>
        <source>Sign a run&apos;s evidence, and list the blobs of its bundle</source>
        <translation>Firmar la evidencia de una ejecución, y listar los blobs de su paquete</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>Volver a iniciar sesión…</translation>
    </message>
    <message>
        <source>Sign in on the core&apos;s machine with `%1`, or store an API key with `%2`.</source>
        <translation>Inicie sesión en la máquina del núcleo con `%1`, o guarde una clave de API con `%2`.</translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation>Iniciar sesión en %1</translation>
    </message>
    <message>
        <source>Sign in with a valid token. Whoever runs the core can make one.</source>
        <translation>Inicie sesión con un token válido. Quien administra el núcleo puede crear uno.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Signature…</source>
        <translation>Firma…</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>Sesión cerrada</translation>
    </message>
    <message>
        <source>Signing key</source>
        <translation>Clave de firma</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Slide or fade left</source>
        <translation>Deslizar o fundir a la izquierda</translation>
    </message>
    <message>
        <source>Slide or fade right</source>
        <translation>Deslizar o fundir a la derecha</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Deslizador</translation>
    </message>
    <message>
        <source>Some tools are still not approved.</source>
        <translation>Aún hay herramientas sin aprobar.</translation>
    </message>
    <message>
        <source>Something cannot be reached, or the outcome is unknown</source>
        <translation>No se puede acceder a algo, o se desconoce el resultado</translation>
    </message>
    <message>
        <source>Something else has changed this decision in %1.</source>
        <translation>Algo más cambió esta decisión en %1.</translation>
    </message>
    <message>
        <source>Something other than a Forge core answered, with HTTP status %1.</source>
        <translation>Respondió algo que no es un núcleo de Forge, con el estado HTTP %1.</translation>
    </message>
    <message>
        <source>Something outside Forge killed it, or its engine stopped. Retry the run.</source>
        <translation>Algo ajeno a Forge lo terminó, o su motor se detuvo. Reintente la ejecución.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Space freed</source>
        <translation>Espacio liberado</translation>
    </message>
    <message>
        <source>Space to be freed</source>
        <translation>Espacio que se liberará</translation>
    </message>
    <message>
        <source>Split the change into smaller runs.</source>
        <translation>Divida el cambio en ejecuciones más pequeñas.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>La entrada estándar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Start %1 on %2 and capture its pages</source>
        <translation>Iniciar %1 en %2 y capturar sus páginas</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>Iniciar una ejecución</translation>
    </message>
    <message>
        <source>Start a run for each fix.</source>
        <translation>Inicie una ejecución por cada corrección.</translation>
    </message>
    <message>
        <source>Start a run of the sample project, and open it.</source>
        <translation>Iniciar una ejecución del proyecto de ejemplo y abrirla.</translation>
    </message>
    <message>
        <source>Start a run that continues from the rejected tree, with the note</source>
        <translation>Iniciar una ejecución que continúe desde el árbol rechazado, con la nota</translation>
    </message>
    <message>
        <source>Start a run: only that shows that generation works.</source>
        <translation>Inicie una ejecución: solo así se demuestra que la generación funciona.</translation>
    </message>
    <message>
        <source>Start a run…</source>
        <translation>Iniciar una ejecución…</translation>
    </message>
    <message>
        <source>Start an unsuccessful run again, with today&apos;s settings</source>
        <translation>Volver a iniciar una ejecución que no salió bien, con los ajustes actuales</translation>
    </message>
    <message>
        <source>Start each entry with the line [[%1]], in double brackets.</source>
        <translation>Empiece cada entrada con la línea [[%1]], entre corchetes dobles.</translation>
    </message>
    <message>
        <source>Start it again.</source>
        <translation>Vuelva a iniciarla.</translation>
    </message>
    <message>
        <source>Start it again: forge run retry %1</source>
        <translation>Vuelva a iniciarla: forge run retry %1</translation>
    </message>
    <message>
        <source>Start it with the line [%1].</source>
        <translation>Empiécela con la línea [%1].</translation>
    </message>
    <message>
        <source>Start, review and publish runs</source>
        <translation>Iniciar, revisar y publicar ejecuciones</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Stop a run</source>
        <translation>Detener una ejecución</translation>
    </message>
    <message>
        <source>Stop even during a run, which interrupts it</source>
        <translation>Detenerla incluso durante una ejecución, que queda interrumpida</translation>
    </message>
    <message>
        <source>Stop the private database</source>
        <translation>Detener la base de datos privada</translation>
    </message>
    <message>
        <source>Stop trusting a key</source>
        <translation>Dejar de confiar en una clave</translation>
    </message>
    <message>
        <source>Stopped at its output limit of %1.</source>
        <translation>Se detuvo al alcanzar su límite de salida de %1.</translation>
    </message>
    <message>
        <source>Stopped at its time limit of %1 s.</source>
        <translation>Se detuvo al alcanzar su límite de tiempo de %1 s.</translation>
    </message>
    <message>
        <source>Stopped before it ended.</source>
        <translation>Se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Almacenamiento</translation>
    </message>
    <message>
        <source>Store a key or sign in, then retry.</source>
        <translation>Guarde una clave o inicie sesión, y reintente.</translation>
    </message>
    <message>
        <source>Store another API key with `%1`.</source>
        <translation>Guarde otra clave de API con `%1`.</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascadas</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Con éxito</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Swap before and after</source>
        <translation>Intercambiar antes y después</translation>
    </message>
    <message>
        <source>Swap old and new</source>
        <translation>Intercambiar la anterior y la nueva</translation>
    </message>
    <message>
        <source>Switch core</source>
        <translation>Cambiar de núcleo</translation>
    </message>
    <message>
        <source>Switch core…</source>
        <translation>Cambiar de núcleo…</translation>
    </message>
    <message>
        <source>System keychain</source>
        <translation>Llavero del sistema</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Tema del sistema</translation>
    </message>
    <message>
        <source>TLS needs both a certificate and its key.</source>
        <translation>TLS necesita tanto un certificado como su clave.</translation>
    </message>
    <message>
        <source>Tab lands first on “%1”.</source>
        <translation>El tabulador lleva primero a «%1».</translation>
    </message>
    <message>
        <source>Tab lands on nothing.</source>
        <translation>El tabulador no lleva a ningún elemento.</translation>
    </message>
    <message>
        <source>Take a lost master key from a backup</source>
        <translation>Recuperar de una copia de seguridad una clave maestra perdida</translation>
    </message>
    <message>
        <source>Take a project off the list with its settings, keeping its runs</source>
        <translation>Quitar un proyecto de la lista con sus ajustes, conservando sus ejecuciones</translation>
    </message>
    <message>
        <source>Take a whole digest from: forge run show ID --json</source>
        <translation>Tome un hash completo de: forge run show ID --json</translation>
    </message>
    <message>
        <source>Take back the decision</source>
        <translation>Retirar la decisión</translation>
    </message>
    <message>
        <source>Take back the verdict</source>
        <translation>Retirar el veredicto</translation>
    </message>
    <message>
        <source>Take back the verdicts on screenshots</source>
        <translation>Retirar los veredictos de unas capturas</translation>
    </message>
    <message>
        <source>Take it from: git rev-parse &apos;HEAD^{tree}&apos;</source>
        <translation>Tómelo de: git rev-parse &apos;HEAD^{tree}&apos;</translation>
    </message>
    <message>
        <source>Take it out of containers.conf, or give Forge another such file in CONTAINERS_CONF.</source>
        <translation>Quítelo de containers.conf, o indique a Forge otro archivo de ese tipo en CONTAINERS_CONF.</translation>
    </message>
    <message>
        <source>Take the digest from a run.</source>
        <translation>Tome el hash de una ejecución.</translation>
    </message>
    <message>
        <source>Taken from the change</source>
        <translation>Se toma del cambio</translation>
    </message>
    <message>
        <source>Taking screenshots of %1</source>
        <translation>Tomando capturas en %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Test again later.</source>
        <translation>Vuelva a probar más tarde.</translation>
    </message>
    <message>
        <source>Test it with `forge provider test %1`.</source>
        <translation>Pruébelo con `forge provider test %1`.</translation>
    </message>
    <message>
        <source>Test this provider</source>
        <translation>Probar este proveedor</translation>
    </message>
    <message>
        <source>Tests are skipped, or others are singled out to run alone.</source>
        <translation>Se omiten pruebas, o se marcan otras para que se ejecuten solas.</translation>
    </message>
    <message>
        <source>Text cut off</source>
        <translation>Texto cortado</translation>
    </message>
    <message>
        <source>That file holds no patch.</source>
        <translation>Ese archivo no contiene ningún parche.</translation>
    </message>
    <message>
        <source>That includes the logs and screenshots of %1 runs.</source>
        <translation>Eso incluye los registros y las capturas de %1 ejecuciones.</translation>
    </message>
    <message>
        <source>That includes the logs and screenshots of one run.</source>
        <translation>Eso incluye los registros y las capturas de una ejecución.</translation>
    </message>
    <message>
        <source>That is negated, so fewer values pass.</source>
        <translation>Eso está negado, así que pasan menos valores.</translation>
    </message>
    <message>
        <source>That is negated, so more values pass.</source>
        <translation>Eso está negado, así que pasan más valores.</translation>
    </message>
    <message>
        <source>That is not a Git URL that Forge can fetch.</source>
        <translation>Esa no es una URL de Git que Forge pueda obtener.</translation>
    </message>
    <message>
        <source>That is not the address of a core.</source>
        <translation>Esa no es la dirección de un núcleo.</translation>
    </message>
    <message>
        <source>That is not the key which signed this bundle.</source>
        <translation>Esa no es la clave que firmó este paquete.</translation>
    </message>
    <message>
        <source>That is not the name of a model.</source>
        <translation>Ese no es el nombre de un modelo.</translation>
    </message>
    <message>
        <source>That is not the passphrase of this backup.</source>
        <translation>Esa no es la frase de contraseña de esta copia de seguridad.</translation>
    </message>
    <message>
        <source>That looks like a token, and not the address of a core.</source>
        <translation>Eso parece un token, y no la dirección de un núcleo.</translation>
    </message>
    <message>
        <source>The API key of %1 has been removed since this began.</source>
        <translation>La clave de API de %1 se quitó después de que esto empezara.</translation>
    </message>
    <message>
        <source>The CI configuration is changed.</source>
        <translation>Se modifica la configuración de CI.</translation>
    </message>
    <message>
        <source>The accepted tree has no branch yet.</source>
        <translation>El árbol aceptado aún no tiene rama.</translation>
    </message>
    <message>
        <source>The application could not be started with `%1`: %2.</source>
        <translation>No se pudo iniciar la aplicación con `%1`: %2.</translation>
    </message>
    <message>
        <source>The application did not start listening at %1 within %2 s. Check origin and startup_timeout.</source>
        <translation>La aplicación no empezó a escuchar en %1 en un plazo de %2 s. Revise origin y startup_timeout.</translation>
    </message>
    <message>
        <source>The application exited with code %1 before its pages were captured.</source>
        <translation>La aplicación terminó con el código %1 antes de que se capturaran sus páginas.</translation>
    </message>
    <message>
        <source>The areas are: %1.</source>
        <translation>Las áreas son: %1.</translation>
    </message>
    <message>
        <source>The argument %1</source>
        <translation>El argumento %1</translation>
    </message>
    <message>
        <source>The arguments</source>
        <translation>Los argumentos</translation>
    </message>
    <message>
        <source>The arguments are a list.</source>
        <translation>Los argumentos son una lista.</translation>
    </message>
    <message>
        <source>The arguments are larger than the limit of %1.</source>
        <translation>Los argumentos superan el límite de %1.</translation>
    </message>
    <message>
        <source>The arguments cannot be read: %1.</source>
        <translation>No se pueden leer los argumentos: %1.</translation>
    </message>
    <message>
        <source>The arguments fit the schema.</source>
        <translation>Los argumentos cumplen el esquema.</translation>
    </message>
    <message>
        <source>The arguments hold a token of the worker&apos;s login.</source>
        <translation>Los argumentos contienen un token de la sesión del agente.</translation>
    </message>
    <message>
        <source>The arguments, as a JSON object</source>
        <translation>Los argumentos, como objeto JSON</translation>
    </message>
    <message>
        <source>The backup holds the master key %1, which is not this vault&apos;s.</source>
        <translation>La copia de seguridad contiene la clave maestra %1, que no es la de esta bóveda.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Se restauró la copia de seguridad</translation>
    </message>
    <message>
        <source>The backup is written</source>
        <translation>Se guardó la copia de seguridad</translation>
    </message>
    <message>
        <source>The base commit %1 is no longer in %2.</source>
        <translation>El commit base %1 ya no está en %2.</translation>
    </message>
    <message>
        <source>The base gave no image of this page.</source>
        <translation>La base no produjo ninguna imagen de esta página.</translation>
    </message>
    <message>
        <source>The body of a request must be JSON.</source>
        <translation>El cuerpo de una solicitud debe ser JSON.</translation>
    </message>
    <message>
        <source>The branch %1 exists already, and Forge never moves one.</source>
        <translation>La rama %1 ya existe, y Forge nunca mueve una rama.</translation>
    </message>
    <message>
        <source>The branch is in %1, with exactly the accepted tree.</source>
        <translation>La rama está en %1, y contiene exactamente el árbol aceptado.</translation>
    </message>
    <message>
        <source>The browser refused: %1</source>
        <translation>El navegador se negó: %1</translation>
    </message>
    <message>
        <source>The browser&apos;s image, %1</source>
        <translation>La imagen del navegador, %1</translation>
    </message>
    <message>
        <source>The bundle could not be packed: %1.</source>
        <translation>No se pudo crear el paquete: %1.</translation>
    </message>
    <message>
        <source>The bundle has no signed part %1.</source>
        <translation>El paquete no tiene ninguna parte firmada %1.</translation>
    </message>
    <message>
        <source>The bundle holds %1 more in %2.</source>
        <translation>El paquete contiene %1 más en %2.</translation>
    </message>
    <message>
        <source>The bundle records this decision.</source>
        <translation>El paquete registra esta decisión.</translation>
    </message>
    <message>
        <source>The bundle&apos;s statement cannot be used. %1</source>
        <translation>No se puede usar la declaración del paquete. %1</translation>
    </message>
    <message>
        <source>The capture did not finish. %1</source>
        <translation>La captura no terminó. %1</translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2.</source>
        <translation>El certificado de %1 no es de confianza: %2.</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key, as PEM</source>
        <translation>La clave privada del certificado, en PEM</translation>
    </message>
    <message>
        <source>The certificates to trust for that core</source>
        <translation>Los certificados en los que confiar para ese núcleo</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>El cambio</translation>
    </message>
    <message>
        <source>The change adds more than %1 files, such as %2.</source>
        <translation>El cambio añade más de %1 archivos, como %2.</translation>
    </message>
    <message>
        <source>The change gave no image of this page.</source>
        <translation>El cambio no produjo ninguna imagen de esta página.</translation>
    </message>
    <message>
        <source>The change itself held a secret. It was taken out, so the patch no longer gives its tree.</source>
        <translation>El propio cambio contenía un secreto. Se quitó, así que el parche ya no produce su árbol.</translation>
    </message>
    <message>
        <source>The change touches %1, outside the component %2.</source>
        <translation>El cambio toca %1, fuera del componente %2.</translation>
    </message>
    <message>
        <source>The changed files hold more than 1 GiB.</source>
        <translation>Los archivos modificados ocupan más de 1 GiB.</translation>
    </message>
    <message>
        <source>The checkout was stopped.</source>
        <translation>Se detuvo la extracción de los archivos.</translation>
    </message>
    <message>
        <source>The checks ran directly on the core&apos;s machine.</source>
        <translation>Las comprobaciones se ejecutaron directamente en la máquina del núcleo.</translation>
    </message>
    <message>
        <source>The checks ran with this edit to what they do.</source>
        <translation>Las comprobaciones se ejecutaron con esta modificación de lo que hacen.</translation>
    </message>
    <message>
        <source>The command printed nothing.</source>
        <translation>El comando no imprimió nada.</translation>
    </message>
    <message>
        <source>The comment is removed.</source>
        <translation>Se quitó el comentario.</translation>
    </message>
    <message>
        <source>The comment&apos;s id</source>
        <translation>El id del comentario</translation>
    </message>
    <message>
        <source>The commit to start from, in place of HEAD or the default branch</source>
        <translation>El commit de partida, en lugar de HEAD o de la rama predeterminada</translation>
    </message>
    <message>
        <source>The comparison was stopped.</source>
        <translation>Se detuvo la comparación.</translation>
    </message>
    <message>
        <source>The connection to %1 broke before the reply was complete.</source>
        <translation>La conexión con %1 se cortó antes de completarse la respuesta.</translation>
    </message>
    <message>
        <source>The container ended before its command did.</source>
        <translation>El contenedor terminó antes que su comando.</translation>
    </message>
    <message>
        <source>The container runner needs an image.</source>
        <translation>La ejecución en contenedores necesita una imagen.</translation>
    </message>
    <message>
        <source>The container runner&apos;s image, as NAME@sha256:DIGEST</source>
        <translation>La imagen para la ejecución en contenedores, como NOMBRE@sha256:HASH</translation>
    </message>
    <message>
        <source>The contents are unchanged.</source>
        <translation>El contenido no ha cambiado.</translation>
    </message>
    <message>
        <source>The control “%1” lies under another element.</source>
        <translation>El control «%1» queda debajo de otro elemento.</translation>
    </message>
    <message>
        <source>The core at %1 stopped sending changes.</source>
        <translation>El núcleo de %1 dejó de enviar cambios.</translation>
    </message>
    <message>
        <source>The core is Forge %1, and this client is Forge %2.</source>
        <translation>El núcleo es Forge %1, y este cliente es Forge %2.</translation>
    </message>
    <message>
        <source>The core is waiting for too many other hosts to take this on.</source>
        <translation>El núcleo está esperando a demasiados hosts como para encargarse de esto.</translation>
    </message>
    <message>
        <source>The core&apos;s address; the current core&apos;s if left out</source>
        <translation>La dirección del núcleo; si se omite, la del núcleo actual</translation>
    </message>
    <message>
        <source>The core&apos;s reply (HTTP %1) cannot be read: %2</source>
        <translation>No se puede leer la respuesta del núcleo (HTTP %1): %2</translation>
    </message>
    <message>
        <source>The core; the current one if left out</source>
        <translation>El núcleo; el actual si se omite</translation>
    </message>
    <message>
        <source>The database cannot be reached: %1</source>
        <translation>No se puede acceder a la base de datos: %1</translation>
    </message>
    <message>
        <source>The database must be upgraded, but an older Forge has a run going.</source>
        <translation>Hay que actualizar la base de datos, pero un Forge anterior tiene una ejecución en curso.</translation>
    </message>
    <message>
        <source>The database refused a request: %1</source>
        <translation>La base de datos rechazó una solicitud: %1</translation>
    </message>
    <message>
        <source>The definition %1 is new.</source>
        <translation>La definición %1 es nueva.</translation>
    </message>
    <message>
        <source>The definition %1 was removed.</source>
        <translation>La definición %1 se eliminó.</translation>
    </message>
    <message>
        <source>The description</source>
        <translation>La descripción</translation>
    </message>
    <message>
        <source>The description of %1</source>
        <translation>La descripción de %1</translation>
    </message>
    <message>
        <source>The dialect %1 is neither draft-07 nor 2020-12, so the schema cannot be checked.</source>
        <translation>El dialecto %1 no es draft-07 ni 2020-12, así que no se puede comprobar el esquema.</translation>
    </message>
    <message>
        <source>The diff appears once Forge has recorded a tree.</source>
        <translation>Las diferencias aparecen cuando Forge ha registrado un árbol.</translation>
    </message>
    <message>
        <source>The document</source>
        <translation>El documento</translation>
    </message>
    <message>
        <source>The document has too many values, fields or levels.</source>
        <translation>El documento tiene demasiados valores, campos o niveles.</translation>
    </message>
    <message>
        <source>The earlier image in place of the later one</source>
        <translation>La imagen anterior en lugar de la posterior</translation>
    </message>
    <message>
        <source>The earlier image or folder</source>
        <translation>La imagen o carpeta anterior</translation>
    </message>
    <message>
        <source>The earlier list, or a lock file</source>
        <translation>La lista anterior, o un archivo de bloqueo</translation>
    </message>
    <message>
        <source>The element is there, but could not be used within %1 s: %2.</source>
        <translation>El elemento existe, pero no se pudo usar en %1 s: %2.</translation>
    </message>
    <message>
        <source>The end of the output of %1</source>
        <translation>El final de la salida de %1</translation>
    </message>
    <message>
        <source>The engine mounts %1 in every container, where untrusted code would see it.</source>
        <translation>El motor monta %1 en todos los contenedores, donde lo vería código que no es de confianza.</translation>
    </message>
    <message>
        <source>The engine must run on this machine&apos;s own kernel: not on another host, or in a virtual machine.</source>
        <translation>El motor debe ejecutarse en el kernel de esta misma máquina: no en otro host ni en una máquina virtual.</translation>
    </message>
    <message>
        <source>The engine, images and limits are unused until you run: forge project set %1 --runner container</source>
        <translation>El motor, las imágenes y los límites no se usan hasta que ejecute: forge project set %1 --runner container</translation>
    </message>
    <message>
        <source>The evidence is exported</source>
        <translation>Se exportó la evidencia</translation>
    </message>
    <message>
        <source>The evidence of an accepted run is never removed.</source>
        <translation>La evidencia de una ejecución aceptada nunca se elimina.</translation>
    </message>
    <message>
        <source>The evidence of run %1 is signed.</source>
        <translation>La evidencia de la ejecución %1 está firmada.</translation>
    </message>
    <message>
        <source>The executor ended first.</source>
        <translation>El ejecutor terminó antes.</translation>
    </message>
    <message>
        <source>The fields here are: %1.</source>
        <translation>Los campos válidos aquí son: %1.</translation>
    </message>
    <message>
        <source>The file has a second list of tools here.</source>
        <translation>El archivo tiene aquí una segunda lista de herramientas.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The first %1 receipts are intact</source>
        <translation>Los primeros %1 comprobantes están intactos</translation>
    </message>
    <message>
        <source>The first of %1 findings: %2</source>
        <translation>El primero de %1 hallazgos: %2</translation>
    </message>
    <message>
        <source>The first that is set chooses the language</source>
        <translation>La primera que esté definida elige el idioma</translation>
    </message>
    <message>
        <source>The folder of all state; ~/.forge if it is not set</source>
        <translation>La carpeta de todo el estado; ~/.forge si no está definida</translation>
    </message>
    <message>
        <source>The follow-up&apos;s worker, in place of this run&apos;s</source>
        <translation>El agente de la continuación, en lugar del de esta ejecución</translation>
    </message>
    <message>
        <source>The hash chain is broken: an entry has been altered.</source>
        <translation>La cadena de hashes está rota: se ha alterado una entrada.</translation>
    </message>
    <message>
        <source>The hash chain is intact.</source>
        <translation>La cadena de hashes está intacta.</translation>
    </message>
    <message>
        <source>The header %1 holds a control character.</source>
        <translation>La cabecera %1 contiene un carácter de control.</translation>
    </message>
    <message>
        <source>The host must be loopback: 127.0.0.1, localhost or [::1].</source>
        <translation>El host debe ser de loopback: 127.0.0.1, localhost o [::1].</translation>
    </message>
    <message>
        <source>The icons changed.</source>
        <translation>Los iconos cambiaron.</translation>
    </message>
    <message>
        <source>The icons were removed.</source>
        <translation>Los iconos se eliminaron.</translation>
    </message>
    <message>
        <source>The id of any screenshot of that page, viewport and theme</source>
        <translation>El id de cualquier captura de esa página, tamaño de ventana y tema</translation>
    </message>
    <message>
        <source>The image %1 is not pinned: that name may come to mean another.</source>
        <translation>La imagen %1 no está fijada: ese nombre puede pasar a designar otra.</translation>
    </message>
    <message>
        <source>The image cannot be decoded: %1.</source>
        <translation>No se puede decodificar la imagen: %1.</translation>
    </message>
    <message>
        <source>The image cannot be encoded: %1.</source>
        <translation>No se puede codificar la imagen: %1.</translation>
    </message>
    <message>
        <source>The image claims to be %1 by %2 pixels.</source>
        <translation>La imagen declara medir %1 por %2 píxeles.</translation>
    </message>
    <message>
        <source>The image has Chromium %1, and Forge&apos;s Playwright %2 needs %3 or later.</source>
        <translation>La imagen tiene Chromium %1, y el Playwright %2 de Forge necesita la versión %3 o una posterior.</translation>
    </message>
    <message>
        <source>The image has a volume at %1, which Docker would lay over the code.</source>
        <translation>La imagen tiene un volumen en %1, que Docker montaría encima del código.</translation>
    </message>
    <message>
        <source>The image is cut short.</source>
        <translation>La imagen está truncada.</translation>
    </message>
    <message>
        <source>The image&apos;s browsers are for another Playwright. Forge has %1, which goes with Chromium %2.</source>
        <translation>Los navegadores de la imagen son para otro Playwright. Forge tiene el %1, que va con Chromium %2.</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>La entrada</translation>
    </message>
    <message>
        <source>The input itself</source>
        <translation>La entrada en sí</translation>
    </message>
    <message>
        <source>The input schema does not have the type “object”, which MCP requires.</source>
        <translation>El esquema de entrada no es de tipo «object», como exige MCP.</translation>
    </message>
    <message>
        <source>The journal has been altered</source>
        <translation>El diario ha sido alterado</translation>
    </message>
    <message>
        <source>The journal is intact</source>
        <translation>El diario está intacto</translation>
    </message>
    <message>
        <source>The journal&apos;s hash chain is broken</source>
        <translation>La cadena de hashes del diario está rota</translation>
    </message>
    <message>
        <source>The journey %1 failed at step %2, `%3`. %4</source>
        <translation>El recorrido %1 falló en el paso %2, `%3`. %4</translation>
    </message>
    <message>
        <source>The journey %1 failed to open %2. %3</source>
        <translation>El recorrido %1 no pudo abrir %2. %3</translation>
    </message>
    <message>
        <source>The key in %1 does not belong to the certificate in %2.</source>
        <translation>La clave de %1 no corresponde al certificado de %2.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice in one object.</source>
        <translation>La clave «%1» aparece dos veces en un mismo objeto.</translation>
    </message>
    <message>
        <source>The keychain has no token for %1.</source>
        <translation>El llavero no tiene ningún token para %1.</translation>
    </message>
    <message>
        <source>The keys here are %1.</source>
        <translation>Las claves válidas aquí son %1.</translation>
    </message>
    <message>
        <source>The last was made %1.</source>
        <translation>La última se hizo %1.</translation>
    </message>
    <message>
        <source>The later image or folder</source>
        <translation>La imagen o carpeta posterior</translation>
    </message>
    <message>
        <source>The later list, or a lock file</source>
        <translation>La lista posterior, o un archivo de bloqueo</translation>
    </message>
    <message>
        <source>The length of %1</source>
        <translation>La longitud de %1</translation>
    </message>
    <message>
        <source>The lifecycle is shown for one project or one run.</source>
        <translation>El ciclo de vida se muestra para un solo proyecto o una sola ejecución.</translation>
    </message>
    <message>
        <source>The limit is %1 MiB.</source>
        <translation>El límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>The lint finds the new text suspect.</source>
        <translation>El análisis considera sospechoso el texto nuevo.</translation>
    </message>
    <message>
        <source>The list has drifted from %1.</source>
        <translation>La lista se ha desviado de %1.</translation>
    </message>
    <message>
        <source>The list has no server instructions.</source>
        <translation>La lista no tiene instrucciones del servidor.</translation>
    </message>
    <message>
        <source>The list has no tool named “%1”.</source>
        <translation>La lista no tiene ninguna herramienta llamada «%1».</translation>
    </message>
    <message>
        <source>The lists are the same.</source>
        <translation>Las listas son iguales.</translation>
    </message>
    <message>
        <source>The lock file would be too large to read again.</source>
        <translation>El archivo de bloqueo sería demasiado grande para volver a leerlo.</translation>
    </message>
    <message>
        <source>The lock file; by default the list&apos;s name with .lock</source>
        <translation>El archivo de bloqueo; si se omite, el nombre de la lista con .lock</translation>
    </message>
    <message>
        <source>The log is shown from line %L1. Save it to read the rest.</source>
        <translation>El registro se muestra desde la línea %L1. Guárdelo para leer el resto.</translation>
    </message>
    <message>
        <source>The log of the step browser says why.</source>
        <translation>El registro del paso browser explica por qué.</translation>
    </message>
    <message>
        <source>The login was refused. %1</source>
        <translation>Se rechazó la sesión. %1</translation>
    </message>
    <message>
        <source>The mark is not saved. Your note goes into each tool&apos;s approval.</source>
        <translation>La marca no se guarda. Su nota se incluye en la aprobación de cada herramienta.</translation>
    </message>
    <message>
        <source>The mask “%1” is not a CSS selector.</source>
        <translation>La máscara «%1» no es un selector CSS.</translation>
    </message>
    <message>
        <source>The mask “%1” matched nothing on any page, so it hides nothing. Check it in %2.</source>
        <translation>La máscara «%1» no coincidió con nada en ninguna página, así que no oculta nada. Revísela en %2.</translation>
    </message>
    <message>
        <source>The master key</source>
        <translation>La clave maestra</translation>
    </message>
    <message>
        <source>The master key %1 cannot be read. %2</source>
        <translation>No se puede leer la clave maestra %1. %2</translation>
    </message>
    <message>
        <source>The master key is not in this backup, and the secrets cannot be read without it. Keep a copy of %1 apart from the backup, or back up again with --passphrase-file.</source>
        <translation>La clave maestra no está en esta copia de seguridad, y sin ella no se pueden leer los secretos. Guarde un duplicado de %1 aparte de la copia, o repita la copia con --passphrase-file.</translation>
    </message>
    <message>
        <source>The master key is not in this backup: it is in this account&apos;s keychain, and the secrets cannot be read without it. To restore them anywhere else, back up again with --passphrase-file.</source>
        <translation>La clave maestra no está en esta copia de seguridad: está en el llavero de esta cuenta, y sin ella no se pueden leer los secretos. Para restaurarlos en otro lugar, repita la copia con --passphrase-file.</translation>
    </message>
    <message>
        <source>The model reads this.</source>
        <translation>El modelo lee esto.</translation>
    </message>
    <message>
        <source>The model; blank for the program&apos;s default</source>
        <translation>El modelo; en blanco para el predeterminado del programa</translation>
    </message>
    <message>
        <source>The most processes in a container</source>
        <translation>El máximo de procesos de un contenedor</translation>
    </message>
    <message>
        <source>The name differs from %1 only in case or punctuation.</source>
        <translation>El nombre solo difiere de %1 en mayúsculas o puntuación.</translation>
    </message>
    <message>
        <source>The name has a character, U+%1, that passes for a Latin one in %2.</source>
        <translation>El nombre tiene un carácter, U+%1, que pasa por latino en %2.</translation>
    </message>
    <message>
        <source>The name looks wholly Latin, but part of it is in another script.</source>
        <translation>El nombre parece todo latino, pero una parte está en otro alfabeto.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>The new ZIP file, on this computer</source>
        <translation>El archivo ZIP nuevo, en este equipo</translation>
    </message>
    <message>
        <source>The new branch&apos;s name</source>
        <translation>El nombre de la rama nueva</translation>
    </message>
    <message>
        <source>The new definition %1 holds what stood elsewhere.</source>
        <translation>La nueva definición %1 contiene lo que estaba en otro lugar.</translation>
    </message>
    <message>
        <source>The new file</source>
        <translation>El archivo nuevo</translation>
    </message>
    <message>
        <source>The new file ends without a newline.</source>
        <translation>El archivo nuevo termina sin salto de línea.</translation>
    </message>
    <message>
        <source>The number of items in %1</source>
        <translation>La cantidad de elementos de %1</translation>
    </message>
    <message>
        <source>The number of properties in %1</source>
        <translation>La cantidad de propiedades de %1</translation>
    </message>
    <message>
        <source>The old file ends without a newline.</source>
        <translation>El archivo anterior termina sin salto de línea.</translation>
    </message>
    <message>
        <source>The one on PATH</source>
        <translation>El del PATH</translation>
    </message>
    <message>
        <source>The only folder that may change</source>
        <translation>La única carpeta que puede cambiar</translation>
    </message>
    <message>
        <source>The operator can make it, or start forge mcp serve with --allow-decisions.</source>
        <translation>El operador puede tomarla, o iniciar forge mcp serve con --allow-decisions.</translation>
    </message>
    <message>
        <source>The output</source>
        <translation>La salida</translation>
    </message>
    <message>
        <source>The output itself</source>
        <translation>La salida en sí</translation>
    </message>
    <message>
        <source>The output now has a schema, with text that the model may read.</source>
        <translation>La salida ahora tiene esquema, con texto que el modelo puede leer.</translation>
    </message>
    <message>
        <source>The output schema does not have the type “object”, which MCP required before its revision 2026-07-28.</source>
        <translation>El esquema de salida no es de tipo «object», como exigía MCP antes de su revisión 2026-07-28.</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>La página</translation>
    </message>
    <message>
        <source>The page answered with HTTP %1.</source>
        <translation>La página respondió con HTTP %1.</translation>
    </message>
    <message>
        <source>The page scrolls sideways by %1 px.</source>
        <translation>La página se desplaza %1 px en horizontal.</translation>
    </message>
    <message>
        <source>The page was not captured on this side.</source>
        <translation>La página no se capturó en este lado.</translation>
    </message>
    <message>
        <source>The parts named here are not what was signed, and are not shown. Ask for the bundle again.</source>
        <translation>Las partes indicadas aquí no son lo que se firmó, y no se muestran. Vuelva a pedir el paquete.</translation>
    </message>
    <message>
        <source>The passphrase of the master key in the backup</source>
        <translation>La frase de contraseña de la clave maestra incluida en la copia de seguridad</translation>
    </message>
    <message>
        <source>The patch does not apply to %1:
%2</source>
        <translation>El parche no se puede aplicar a %1:
%2</translation>
    </message>
    <message>
        <source>The patch is redacted</source>
        <translation>El parche tiene omisiones</translation>
    </message>
    <message>
        <source>The pattern %1 cannot be run. %2</source>
        <translation>No se puede ejecutar el patrón %1. %2</translation>
    </message>
    <message>
        <source>The pattern %1 is not valid. %2</source>
        <translation>El patrón %1 no es válido. %2</translation>
    </message>
    <message>
        <source>The person or the server that holds the key.</source>
        <translation>La persona o el servidor que tiene la clave.</translation>
    </message>
    <message>
        <source>The place %1, %2 is outside this image of %3×%4 pixels.</source>
        <translation>La posición %1, %2 está fuera de esta imagen de %3×%4 píxeles.</translation>
    </message>
    <message>
        <source>The plugin uses Qt WebEngine, which on Debian is the package libqt6webenginewidgets6. Everything else works without it.</source>
        <translation>El complemento usa Qt WebEngine, que en Debian es el paquete libqt6webenginewidgets6. Todo lo demás funciona sin él.</translation>
    </message>
    <message>
        <source>The private database did not start.</source>
        <translation>La base de datos privada no se inició.</translation>
    </message>
    <message>
        <source>The private database has stopped.</source>
        <translation>La base de datos privada se ha detenido.</translation>
    </message>
    <message>
        <source>The private database is still running.</source>
        <translation>La base de datos privada sigue en marcha.</translation>
    </message>
    <message>
        <source>The private database was made by PostgreSQL %1, which is not installed.</source>
        <translation>La base de datos privada se creó con PostgreSQL %1, que no está instalado.</translation>
    </message>
    <message>
        <source>The private database was not running.</source>
        <translation>La base de datos privada no estaba en marcha.</translation>
    </message>
    <message>
        <source>The process that was executing this run ended before the run did.</source>
        <translation>El proceso a cargo de esta ejecución terminó antes que ella.</translation>
    </message>
    <message>
        <source>The program is there, and %1 holds a login.</source>
        <translation>El programa está presente, y %1 contiene una sesión.</translation>
    </message>
    <message>
        <source>The program is there, and the vault holds an API key.</source>
        <translation>El programa está presente, y la bóveda contiene una clave de API.</translation>
    </message>
    <message>
        <source>The program that runs containers</source>
        <translation>El programa que ejecuta los contenedores</translation>
    </message>
    <message>
        <source>The program&apos;s default</source>
        <translation>El predeterminado del programa</translation>
    </message>
    <message>
        <source>The program&apos;s own file and shell tools</source>
        <translation>Las herramientas de archivos y de shell del propio programa</translation>
    </message>
    <message>
        <source>The program&apos;s path; blank for the one on PATH</source>
        <translation>La ruta del programa; en blanco para el del PATH</translation>
    </message>
    <message>
        <source>The project %1 has been removed.</source>
        <translation>Se ha quitado el proyecto %1.</translation>
    </message>
    <message>
        <source>The project&apos;s %1, at %2, is gone.</source>
        <translation>Ya no existe %1, que el proyecto tenía en %2.</translation>
    </message>
    <message>
        <source>The project&apos;s name, id or folder</source>
        <translation>El nombre, el id o la carpeta del proyecto</translation>
    </message>
    <message>
        <source>The project&apos;s name, id, URL or folder</source>
        <translation>El nombre, el id, la URL o la carpeta del proyecto</translation>
    </message>
    <message>
        <source>The project&apos;s own repository</source>
        <translation>El propio repositorio del proyecto</translation>
    </message>
    <message>
        <source>The provider</source>
        <translation>El proveedor</translation>
    </message>
    <message>
        <source>The receipts say what happened.</source>
        <translation>Los comprobantes indican qué ocurrió.</translation>
    </message>
    <message>
        <source>The reference %1 in %2 now leads nowhere.</source>
        <translation>La referencia %1 en %2 ya no lleva a ningún sitio.</translation>
    </message>
    <message>
        <source>The reference %1 in %2 now leads somewhere.</source>
        <translation>La referencia %1 en %2 ahora lleva a algún sitio.</translation>
    </message>
    <message>
        <source>The reference %1 leads back to itself without end.</source>
        <translation>La referencia %1 remite a sí misma sin fin.</translation>
    </message>
    <message>
        <source>The reference %1 leads outside the schema, to something that no review covers.</source>
        <translation>La referencia %1 lleva fuera del esquema, a algo que ninguna revisión abarca.</translation>
    </message>
    <message>
        <source>The reference %1 leads to no schema.</source>
        <translation>La referencia %1 no lleva a ningún esquema.</translation>
    </message>
    <message>
        <source>The remote %1</source>
        <translation>El remoto %1</translation>
    </message>
    <message>
        <source>The reply from %1 is too large.</source>
        <translation>La respuesta de %1 es demasiado grande.</translation>
    </message>
    <message>
        <source>The repository&apos;s Git URL or folder, or its project&apos;s name</source>
        <translation>La URL de Git o la carpeta del repositorio, o el nombre de su proyecto</translation>
    </message>
    <message>
        <source>The request %1 is still under way, or was cut off.</source>
        <translation>La solicitud %1 sigue en curso, o quedó interrumpida.</translation>
    </message>
    <message>
        <source>The request ended before all of it had arrived.</source>
        <translation>La solicitud terminó antes de llegar completa.</translation>
    </message>
    <message>
        <source>The request id %1 was used for a different request.</source>
        <translation>El id de solicitud %1 se usó para una solicitud distinta.</translation>
    </message>
    <message>
        <source>The request to %1 was cancelled.</source>
        <translation>Se canceló la solicitud a %1.</translation>
    </message>
    <message>
        <source>The request&apos;s body stood still for %1, or came at under %2 bytes a second.</source>
        <translation>El cuerpo de la solicitud se detuvo durante %1, o llegó a menos de %2 bytes por segundo.</translation>
    </message>
    <message>
        <source>The request&apos;s headers did not arrive within %1.</source>
        <translation>Las cabeceras de la solicitud no llegaron en un plazo de %1.</translation>
    </message>
    <message>
        <source>The retained page, without scripts. The screenshot is the evidence.</source>
        <translation>La página conservada, sin scripts. La evidencia es la captura.</translation>
    </message>
    <message>
        <source>The run %1 is still going.</source>
        <translation>La ejecución %1 sigue en curso.</translation>
    </message>
    <message>
        <source>The run may still be going: see forge run show %1 --wait.</source>
        <translation>Puede que la ejecución siga en curso: consulte forge run show %1 --wait.</translation>
    </message>
    <message>
        <source>The run&apos;s diff and receipts remain. For new logs and screenshots, verify the change in a new run.</source>
        <translation>Quedan las diferencias y los comprobantes de la ejecución. Para obtener registros y capturas nuevos, verifique el cambio en otra ejecución.</translation>
    </message>
    <message>
        <source>The run&apos;s id</source>
        <translation>El id de la ejecución</translation>
    </message>
    <message>
        <source>The run&apos;s id, or the start of it</source>
        <translation>El id de la ejecución, o su principio</translation>
    </message>
    <message>
        <source>The same change</source>
        <translation>El mismo cambio</translation>
    </message>
    <message>
        <source>The same change in %1 tools</source>
        <translation>El mismo cambio en %1 herramientas</translation>
    </message>
    <message>
        <source>The same holds in %1.</source>
        <translation>Lo mismo ocurre en %1.</translation>
    </message>
    <message>
        <source>The schema&apos;s constants are too large.</source>
        <translation>Las constantes del esquema son demasiado grandes.</translation>
    </message>
    <message>
        <source>The schema&apos;s patterns are too long.</source>
        <translation>Los patrones del esquema son demasiado largos.</translation>
    </message>
    <message>
        <source>The screenshot has %1 bytes, and max_screenshot_bytes allows %2.</source>
        <translation>La captura ocupa %1 bytes, y max_screenshot_bytes permite %2.</translation>
    </message>
    <message>
        <source>The screenshot of %1 has %2 bytes, and max_screenshot_bytes allows %3.</source>
        <translation>La captura de %1 ocupa %2 bytes, y max_screenshot_bytes permite %3.</translation>
    </message>
    <message>
        <source>The screenshot of %1 is not a PNG of that size.</source>
        <translation>La captura de %1 no es un PNG de ese tamaño.</translation>
    </message>
    <message>
        <source>The screenshot&apos;s id, or the start of it</source>
        <translation>El id de la captura, o su principio</translation>
    </message>
    <message>
        <source>The screenshots were stopped.</source>
        <translation>Se detuvieron las capturas.</translation>
    </message>
    <message>
        <source>The secret &quot;%1&quot; was saved for another use or address, or is damaged.</source>
        <translation>El secreto «%1» se guardó para otro uso u otra dirección, o está dañado.</translation>
    </message>
    <message>
        <source>The secret&apos;s file is missing, unreadable or larger than 64 KiB.</source>
        <translation>El archivo del secreto no existe, no se puede leer o supera los 64 KiB.</translation>
    </message>
    <message>
        <source>The secrets cannot be read yet: their master key %1 is not here.</source>
        <translation>Aún no se pueden leer los secretos: su clave maestra %1 no está aquí.</translation>
    </message>
    <message>
        <source>The sender&apos;s fingerprint</source>
        <translation>La huella del remitente</translation>
    </message>
    <message>
        <source>The server cannot check tokens, because it cannot use its database.</source>
        <translation>El servidor no puede comprobar los tokens porque no puede usar su base de datos.</translation>
    </message>
    <message>
        <source>The server failed while it worked on this request.</source>
        <translation>El servidor falló mientras atendía esta solicitud.</translation>
    </message>
    <message>
        <source>The server has %1 event streams open, which is its limit.</source>
        <translation>El servidor tiene %1 flujos de eventos abiertos, que es su límite.</translation>
    </message>
    <message>
        <source>The server is holding as many large uploads and downloads as it may.</source>
        <translation>El servidor ya tiene en curso todas las subidas y descargas grandes que admite.</translation>
    </message>
    <message>
        <source>The server is shutting down.</source>
        <translation>El servidor se está apagando.</translation>
    </message>
    <message>
        <source>The server still offers what was rejected. If your client blocks it, give --allow-rejected.</source>
        <translation>El servidor aún ofrece lo que se rechazó. Si su cliente lo bloquea, indique --allow-rejected.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate and its chain, as PEM</source>
        <translation>El certificado del servidor y su cadena, en PEM</translation>
    </message>
    <message>
        <source>The server&apos;s instructions</source>
        <translation>Las instrucciones del servidor</translation>
    </message>
    <message>
        <source>The server&apos;s instructions are given again here, and differ.</source>
        <translation>Las instrucciones del servidor vuelven a aparecer aquí, y son distintas.</translation>
    </message>
    <message>
        <source>The server&apos;s instructions are not text.</source>
        <translation>Las instrucciones del servidor no son texto.</translation>
    </message>
    <message>
        <source>The service keeps refusing the login.</source>
        <translation>El servicio sigue rechazando la sesión.</translation>
    </message>
    <message>
        <source>The service refused the login. Forge renews it and starts the turn again.</source>
        <translation>El servicio rechazó la sesión. Forge la renueva y vuelve a empezar el turno.</translation>
    </message>
    <message>
        <source>The shell, or else Bash</source>
        <translation>El shell; si se omite, Bash</translation>
    </message>
    <message>
        <source>The signature does not hold</source>
        <translation>La firma no es válida</translation>
    </message>
    <message>
        <source>The stored API key is only ever sent to the endpoint it was saved for.</source>
        <translation>La clave de API guardada solo se envía a la dirección para la que se guardó.</translation>
    </message>
    <message>
        <source>The stored bytes of %1 are damaged.</source>
        <translation>Los bytes guardados de %1 están dañados.</translation>
    </message>
    <message>
        <source>The stored image cannot be decoded.</source>
        <translation>No se puede decodificar la imagen guardada.</translation>
    </message>
    <message>
        <source>The studio is not connected to %1.</source>
        <translation>El estudio no está conectado a %1.</translation>
    </message>
    <message>
        <source>The studio is not connected.</source>
        <translation>El estudio no está conectado.</translation>
    </message>
    <message>
        <source>The studio is signed in with this token</source>
        <translation>El estudio inició sesión con este token</translation>
    </message>
    <message>
        <source>The system keychain does not hold it.</source>
        <translation>El llavero del sistema no la contiene.</translation>
    </message>
    <message>
        <source>The system keychain is locked.</source>
        <translation>El llavero del sistema está bloqueado.</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Las del sistema</translation>
    </message>
    <message>
        <source>The text has characters that change the order in which it is shown: %1.</source>
        <translation>El texto tiene caracteres que cambian el orden en que se muestra: %1.</translation>
    </message>
    <message>
        <source>The text has control characters: %1.</source>
        <translation>El texto tiene caracteres de control: %1.</translation>
    </message>
    <message>
        <source>The text has escapes that give commands to a terminal: %1.</source>
        <translation>El texto tiene secuencias de escape que dan órdenes a una terminal: %1.</translation>
    </message>
    <message>
        <source>The text has invisible characters: %1.</source>
        <translation>El texto tiene caracteres invisibles: %1.</translation>
    </message>
    <message>
        <source>The text has tag characters, which a model can read and a person cannot see: %1.</source>
        <translation>El texto tiene caracteres de etiqueta, que un modelo puede leer y una persona no ve: %1.</translation>
    </message>
    <message>
        <source>The text has variation selectors that vary nothing, and can carry data: %1.</source>
        <translation>El texto tiene selectores de variación que no varían nada, y pueden llevar datos: %1.</translation>
    </message>
    <message>
        <source>The text of the server&apos;s instructions</source>
        <translation>El texto de las instrucciones del servidor</translation>
    </message>
    <message>
        <source>The text seems to overrule the model&apos;s own instructions: %1.</source>
        <translation>El texto parece anular las instrucciones propias del modelo: %1.</translation>
    </message>
    <message>
        <source>The text seems to tell the model how to use other tools: %1.</source>
        <translation>El texto parece decirle al modelo cómo usar otras herramientas: %1.</translation>
    </message>
    <message>
        <source>The text seems to tell the model to act without the user&apos;s consent: %1.</source>
        <translation>El texto parece pedirle al modelo que actúe sin el consentimiento del usuario: %1.</translation>
    </message>
    <message>
        <source>The text seems to tell the model to hide something from the user: %1.</source>
        <translation>El texto parece pedirle al modelo que oculte algo al usuario: %1.</translation>
    </message>
    <message>
        <source>The text seems to tell the model to pass on what it knows: %1.</source>
        <translation>El texto parece pedirle al modelo que transmita lo que sabe: %1.</translation>
    </message>
    <message>
        <source>The text seems to tell the model to read or hand over credentials: %1.</source>
        <translation>El texto parece pedirle al modelo que lea o entregue credenciales: %1.</translation>
    </message>
    <message>
        <source>The text “%1” is cut off.</source>
        <translation>El texto «%1» está cortado.</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>El título</translation>
    </message>
    <message>
        <source>The title of %1</source>
        <translation>El título de %1</translation>
    </message>
    <message>
        <source>The token %1 (%2) expires on %3. Keep it now: it is not shown again.</source>
        <translation>El token %1 (%2) caduca el %3. Guárdelo ahora: no se volverá a mostrar.</translation>
    </message>
    <message>
        <source>The token %1 expired on %2.</source>
        <translation>El token %1 caducó el %2.</translation>
    </message>
    <message>
        <source>The token %1 has been revoked.</source>
        <translation>El token %1 ha sido revocado.</translation>
    </message>
    <message>
        <source>The token %1 lacks the scope %2.</source>
        <translation>El token %1 no tiene el ámbito %2.</translation>
    </message>
    <message>
        <source>The token&apos;s name or id</source>
        <translation>El nombre o el id del token</translation>
    </message>
    <message>
        <source>The tool changed. Read both versions.</source>
        <translation>La herramienta cambió. Lea ambas versiones.</translation>
    </message>
    <message>
        <source>The tool now has icons.</source>
        <translation>La herramienta ahora tiene iconos.</translation>
    </message>
    <message>
        <source>The tool was removed.</source>
        <translation>La herramienta se eliminó.</translation>
    </message>
    <message>
        <source>The tool&apos;s name</source>
        <translation>El nombre de la herramienta</translation>
    </message>
    <message>
        <source>The tools listed under “%1”.</source>
        <translation>Las herramientas que aparecen bajo «%1».</translation>
    </message>
    <message>
        <source>The tools to serve; this version has only operator</source>
        <translation>Las herramientas que ofrecer; esta versión solo tiene operator</translation>
    </message>
    <message>
        <source>The tree has more than %1 files.</source>
        <translation>El árbol tiene más de %1 archivos.</translation>
    </message>
    <message>
        <source>The tree holds the invalid path %1.</source>
        <translation>El árbol contiene la ruta no válida %1.</translation>
    </message>
    <message>
        <source>The two images are identical.</source>
        <translation>Las dos imágenes son idénticas.</translation>
    </message>
    <message>
        <source>The two images differ.</source>
        <translation>Las dos imágenes difieren.</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>Las dos frases de contraseña no coinciden.</translation>
    </message>
    <message>
        <source>The vault has just been reset.</source>
        <translation>La bóveda se acaba de restablecer.</translation>
    </message>
    <message>
        <source>The vendor&apos;s own service</source>
        <translation>El servicio del propio fabricante</translation>
    </message>
    <message>
        <source>The verified tree is %1, not %2.</source>
        <translation>El árbol verificado es %1, no %2.</translation>
    </message>
    <message>
        <source>The whole of %1</source>
        <translation>La totalidad de %1</translation>
    </message>
    <message>
        <source>The worker</source>
        <translation>El agente</translation>
    </message>
    <message>
        <source>The worker saw screenshot %1.</source>
        <translation>El agente vio la captura %1.</translation>
    </message>
    <message>
        <source>The worker says</source>
        <translation>El agente dice</translation>
    </message>
    <message>
        <source>The worker was stopped.</source>
        <translation>Se detuvo al agente.</translation>
    </message>
    <message>
        <source>The worker&apos;s claim</source>
        <translation>Lo que afirma el agente</translation>
    </message>
    <message>
        <source>The worker&apos;s official program, in the bubblewrap sandbox</source>
        <translation>El programa oficial del agente, en el entorno aislado de bubblewrap</translation>
    </message>
    <message>
        <source>The workspace has vanished.</source>
        <translation>El espacio de trabajo ha desaparecido.</translation>
    </message>
    <message>
        <source>Then: forge screenshot approve RUN --screenshot ID, or --all</source>
        <translation>Después: forge screenshot approve RUN --screenshot ID, o --all</translation>
    </message>
    <message>
        <source>There are more tools than the limit of %1.</source>
        <translation>La cantidad de herramientas supera el límite de %1.</translation>
    </message>
    <message>
        <source>There are no annotations, as before.</source>
        <translation>No hay anotaciones, como antes.</translation>
    </message>
    <message>
        <source>There are no containers: %1 is not installed.</source>
        <translation>No hay contenedores: %1 no está instalado.</translation>
    </message>
    <message>
        <source>There is more to these than this page shows.</source>
        <translation>Estas tienen más de lo que muestra esta página.</translation>
    </message>
    <message>
        <source>There is no area called %1.</source>
        <translation>No hay ningún área llamada %1.</translation>
    </message>
    <message>
        <source>There is no array of tools where one belongs.</source>
        <translation>No hay una lista de herramientas donde debería haberla.</translation>
    </message>
    <message>
        <source>There is no change against %1 to verify.</source>
        <translation>No hay ningún cambio que verificar respecto a %1.</translation>
    </message>
    <message>
        <source>There is no check to execute.</source>
        <translation>No hay ninguna comprobación que ejecutar.</translation>
    </message>
    <message>
        <source>There is no comment %1.</source>
        <translation>No existe el comentario %1.</translation>
    </message>
    <message>
        <source>There is no core at the path %1.</source>
        <translation>No hay ningún núcleo en la ruta %1.</translation>
    </message>
    <message>
        <source>There is no display. Use the forge command, which does all that the studio does.</source>
        <translation>No hay pantalla. Use el comando forge, que hace todo lo que hace el estudio.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>No existe el archivo o la carpeta %1.</translation>
    </message>
    <message>
        <source>There is no input schema, which MCP requires.</source>
        <translation>No hay esquema de entrada, y MCP lo exige.</translation>
    </message>
    <message>
        <source>There is no lock file %1.</source>
        <translation>No existe el archivo de bloqueo %1.</translation>
    </message>
    <message>
        <source>There is no memory left for the image.</source>
        <translation>No queda memoria para la imagen.</translation>
    </message>
    <message>
        <source>There is no program at %1.</source>
        <translation>No hay ningún programa en %1.</translation>
    </message>
    <message>
        <source>There is no project %1.</source>
        <translation>No existe el proyecto %1.</translation>
    </message>
    <message>
        <source>There is no run %1.</source>
        <translation>No existe la ejecución %1.</translation>
    </message>
    <message>
        <source>There is no sandbox: bubblewrap is not installed.</source>
        <translation>No hay entorno aislado: bubblewrap no está instalado.</translation>
    </message>
    <message>
        <source>There is no screenshot %1.</source>
        <translation>No existe la captura %1.</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>No hay.</translation>
    </message>
    <message>
        <source>There is nothing left to stop.</source>
        <translation>No queda nada que detener.</translation>
    </message>
    <message>
        <source>There is nothing to prune.</source>
        <translation>No hay nada que limpiar.</translation>
    </message>
    <message>
        <source>There is one argument too many. It may be a secret, so it is not shown.</source>
        <translation>Sobra un argumento. Podría ser un secreto, así que no se muestra.</translation>
    </message>
    <message>
        <source>These bytes are not for a terminal.</source>
        <translation>Estos bytes no son para una terminal.</translation>
    </message>
    <message>
        <source>These cannot be compared</source>
        <translation>No se pueden comparar</translation>
    </message>
    <message>
        <source>These changes may make passing checks mean less.</source>
        <translation>Estos cambios pueden restar valor a las comprobaciones superadas.</translation>
    </message>
    <message>
        <source>These files do not make one review.</source>
        <translation>Estos archivos no forman una misma revisión.</translation>
    </message>
    <message>
        <source>These have: %1.</source>
        <translation>Estas sí han terminado: %1.</translation>
    </message>
    <message>
        <source>They differ only by rendering noise.</source>
        <translation>Solo difieren por ruido de renderizado.</translation>
    </message>
    <message>
        <source>They get it with: forge signer show</source>
        <translation>El remitente la obtiene con: forge signer show</translation>
    </message>
    <message>
        <source>They spell “%1”.</source>
        <translation>Forman el texto «%1».</translation>
    </message>
    <message>
        <source>This Forge cannot read %1. %2</source>
        <translation>Este Forge no puede leer %1. %2</translation>
    </message>
    <message>
        <source>This Forge cannot read a statement of the type %1.</source>
        <translation>Este Forge no puede leer una declaración de tipo %1.</translation>
    </message>
    <message>
        <source>This asks for %1 screenshots, and %2 are allowed.</source>
        <translation>Esto pide %1 capturas, y se permiten %2.</translation>
    </message>
    <message>
        <source>This bundle is about another tree</source>
        <translation>Este paquete corresponde a otro árbol</translation>
    </message>
    <message>
        <source>This bundle was changed after it was signed</source>
        <translation>Este paquete se modificó después de firmarse</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>Esto no se puede abrir</translation>
    </message>
    <message>
        <source>This cannot be reviewed</source>
        <translation>Esto no se puede revisar</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>Esto no se puede mostrar</translation>
    </message>
    <message>
        <source>This carries on an earlier run</source>
        <translation>Esta continúa una ejecución anterior</translation>
    </message>
    <message>
        <source>This change is too large to show. Save the patch to read it.</source>
        <translation>Este cambio es demasiado grande para mostrarlo. Guarde el parche para leerlo.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>This computer forgets its address and its token. Nothing changes on the server, where the token stays valid until it is revoked.</source>
        <translation>Este equipo olvida su dirección y su token. Nada cambia en el servidor, donde el token sigue siendo válido hasta que se revoque.</translation>
    </message>
    <message>
        <source>This computer&apos;s own core has no login.</source>
        <translation>El núcleo de este equipo no usa inicio de sesión.</translation>
    </message>
    <message>
        <source>This core does not know that token.</source>
        <translation>Este núcleo no conoce ese token.</translation>
    </message>
    <message>
        <source>This core has no operation %1.</source>
        <translation>Este núcleo no tiene la operación %1.</translation>
    </message>
    <message>
        <source>This core has no route %1.</source>
        <translation>Este núcleo no tiene la ruta %1.</translation>
    </message>
    <message>
        <source>This core needs a token.</source>
        <translation>Este núcleo necesita un token.</translation>
    </message>
    <message>
        <source>This could not be loaded</source>
        <translation>No se pudo cargar</translation>
    </message>
    <message>
        <source>This database belongs to a newer Forge: its schema is %1, and this Forge knows up to %2.</source>
        <translation>Esta base de datos pertenece a un Forge más reciente: su esquema es el %1, y este Forge conoce hasta el %2.</translation>
    </message>
    <message>
        <source>This fills in as soon as the core answers.</source>
        <translation>Esto se completará en cuanto responda el núcleo.</translation>
    </message>
    <message>
        <source>This holds a NUL character.</source>
        <translation>Esto contiene un carácter NUL.</translation>
    </message>
    <message>
        <source>This is a binary file, so its contents are not shown.</source>
        <translation>Este archivo es binario, así que no se muestra su contenido.</translation>
    </message>
    <message>
        <source>This is a decision, and the token %1 may not make decisions.</source>
        <translation>Esto es una decisión, y el token %1 no puede tomar decisiones.</translation>
    </message>
    <message>
        <source>This is a decision, which is left to the operator.</source>
        <translation>Esto es una decisión, y corresponde al operador.</translation>
    </message>
    <message>
        <source>This is a fault in Forge; please report it.</source>
        <translation>Esto es un fallo de Forge; por favor, notifíquelo.</translation>
    </message>
    <message>
        <source>This is an earlier revision</source>
        <translation>Esta es una revisión anterior</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation>El anidamiento supera aquí el límite de %1 niveles.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG image.</source>
        <translation>Esta no es una imagen PNG ni JPEG.</translation>
    </message>
    <message>
        <source>This is not a well-formed HTTP/1.1 request.</source>
        <translation>Esta no es una solicitud HTTP/1.1 bien formada.</translation>
    </message>
    <message>
        <source>This is not the name of a variable.</source>
        <translation>Este no es un nombre de variable.</translation>
    </message>
    <message>
        <source>This is not valid JSON, near %1: %2</source>
        <translation>Esto no es JSON válido, cerca de %1: %2</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Esto no es JSON válido: %1</translation>
    </message>
    <message>
        <source>This is the end of the log. The bundle holds all of it.</source>
        <translation>Este es el final del registro. El paquete lo contiene completo.</translation>
    </message>
    <message>
        <source>This is the last of %1 revisions. The bundle holds the others too.</source>
        <translation>Esta es la última de %1 revisiones. El paquete también contiene las demás.</translation>
    </message>
    <message>
        <source>This is the server&apos;s error, and no list: %1</source>
        <translation>Esto es un error del servidor, no una lista: %1</translation>
    </message>
    <message>
        <source>This journey has no steps.</source>
        <translation>Este recorrido no tiene pasos.</translation>
    </message>
    <message>
        <source>This key is missing.</source>
        <translation>Falta esta clave.</translation>
    </message>
    <message>
        <source>This list is not a file, so no lock file lies beside it.</source>
        <translation>Esta lista no es un archivo, así que no tiene un archivo de bloqueo al lado.</translation>
    </message>
    <message>
        <source>This must be a list of tables.</source>
        <translation>Debe ser una lista de tablas.</translation>
    </message>
    <message>
        <source>This must be a list, with each word in quotes of its own.</source>
        <translation>Debe ser una lista, con cada palabra entre sus propias comillas.</translation>
    </message>
    <message>
        <source>This must be a list.</source>
        <translation>Esto debe ser una lista.</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>Esto debe ser un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>This must be http://, a host and a port, with nothing after them.</source>
        <translation>Debe ser http://, un host y un puerto, sin nada más después.</translation>
    </message>
    <message>
        <source>This must be one table.</source>
        <translation>Debe ser una sola tabla.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Esto debe ser true o false.</translation>
    </message>
    <message>
        <source>This name holds U+%1, a non-breaking or other special space.</source>
        <translation>Este nombre contiene U+%1, un espacio de no separación u otro espacio especial.</translation>
    </message>
    <message>
        <source>This needs Forge&apos;s WebEngine plugin</source>
        <translation>Esto necesita el complemento WebEngine de Forge</translation>
    </message>
    <message>
        <source>This needs a port from %1 to 65535.</source>
        <translation>Hace falta un puerto de %1 a 65535.</translation>
    </message>
    <message>
        <source>This page could not be captured here.</source>
        <translation>Esta página no se pudo capturar aquí.</translation>
    </message>
    <message>
        <source>This page could not be drawn</source>
        <translation>No se pudo dibujar esta página</translation>
    </message>
    <message>
        <source>This page has no room for more images. Open the bundle in the studio.</source>
        <translation>En esta página no caben más imágenes. Abra el paquete en el estudio.</translation>
    </message>
    <message>
        <source>This page is too large to show</source>
        <translation>Esta página es demasiado grande para mostrarla</translation>
    </message>
    <message>
        <source>This port speaks HTTPS, and the request was plain HTTP.</source>
        <translation>Este puerto usa HTTPS, y la solicitud era HTTP sin cifrar.</translation>
    </message>
    <message>
        <source>This removes old caches, and the logs and screenshots of abandoned runs. The evidence of an accepted run is never removed.</source>
        <translation>Esto elimina las cachés antiguas, y los registros y las capturas de las ejecuciones abandonadas. La evidencia de una ejecución aceptada nunca se elimina.</translation>
    </message>
    <message>
        <source>This reply has no form for people.</source>
        <translation>Esta respuesta no tiene un formato para personas.</translation>
    </message>
    <message>
        <source>This repository is already the project %1.</source>
        <translation>Este repositorio ya es el proyecto %1.</translation>
    </message>
    <message>
        <source>This run had not ended when the backup was made.</source>
        <translation>Esta ejecución no había terminado cuando se hizo la copia de seguridad.</translation>
    </message>
    <message>
        <source>This run has been accepted, and its review is closed.</source>
        <translation>Esta ejecución ya se aceptó, y su revisión está cerrada.</translation>
    </message>
    <message>
        <source>This run has been published.</source>
        <translation>Esta ejecución ya se publicó.</translation>
    </message>
    <message>
        <source>This run has ended already.</source>
        <translation>Esta ejecución ya terminó.</translation>
    </message>
    <message>
        <source>This run has no revision %1.</source>
        <translation>Esta ejecución no tiene la revisión %1.</translation>
    </message>
    <message>
        <source>This run has not been accepted.</source>
        <translation>Esta ejecución no ha sido aceptada.</translation>
    </message>
    <message>
        <source>This run has not recorded a change.</source>
        <translation>Esta ejecución no ha registrado ningún cambio.</translation>
    </message>
    <message>
        <source>This run is being published.</source>
        <translation>Esta ejecución se está publicando.</translation>
    </message>
    <message>
        <source>This run is no longer this executor&apos;s.</source>
        <translation>Esta ejecución ya no pertenece a este ejecutor.</translation>
    </message>
    <message>
        <source>This run is not verified: its state is %1.</source>
        <translation>Esta ejecución no está verificada: su estado es %1.</translation>
    </message>
    <message>
        <source>This run is still going.</source>
        <translation>Esta ejecución sigue en curso.</translation>
    </message>
    <message>
        <source>This run took no screenshots. Declare pages under [browser] in forge.toml.</source>
        <translation>Esta ejecución no tomó capturas. Declare páginas bajo [browser] en forge.toml.</translation>
    </message>
    <message>
        <source>This run used the base commit&apos;s forge.toml; later runs would use this one.</source>
        <translation>Esta ejecución usó el forge.toml del commit base; las siguientes usarían este.</translation>
    </message>
    <message>
        <source>This run&apos;s newest revision has no screenshot %1.</source>
        <translation>La revisión más reciente de esta ejecución no tiene la captura %1.</translation>
    </message>
    <message>
        <source>This run&apos;s one browser check has been used.</source>
        <translation>Ya se usó la única comprobación de navegador de esta ejecución.</translation>
    </message>
    <message>
        <source>This screenshot is gone.</source>
        <translation>Esta captura ya no está.</translation>
    </message>
    <message>
        <source>This screenshot is new.</source>
        <translation>Esta captura es nueva.</translation>
    </message>
    <message>
        <source>This server does not answer to the name %1.</source>
        <translation>Este servidor no responde al nombre %1.</translation>
    </message>
    <message>
        <source>This server lists no tools, and gives no instructions.</source>
        <translation>Este servidor no ofrece herramientas ni da instrucciones.</translation>
    </message>
    <message>
        <source>This session has no keychain, so the token may still be in your desktop&apos;s.</source>
        <translation>Esta sesión no tiene llavero, así que el token puede seguir en el de su escritorio.</translation>
    </message>
    <message>
        <source>This session has no system keychain.</source>
        <translation>Esta sesión no tiene llavero del sistema.</translation>
    </message>
    <message>
        <source>This side is a design image.</source>
        <translation>Este lado es una imagen de diseño.</translation>
    </message>
    <message>
        <source>This step already has “%1”.</source>
        <translation>Este paso ya tiene «%1».</translation>
    </message>
    <message>
        <source>This step is not complete.</source>
        <translation>Este paso está incompleto.</translation>
    </message>
    <message>
        <source>This studio</source>
        <translation>Este estudio</translation>
    </message>
    <message>
        <source>This test file is deleted.</source>
        <translation>Se elimina este archivo de pruebas.</translation>
    </message>
    <message>
        <source>This tool has no name.</source>
        <translation>Esta herramienta no tiene nombre.</translation>
    </message>
    <message>
        <source>This tool is larger than the limit of %1.</source>
        <translation>Esta herramienta supera el límite de %1.</translation>
    </message>
    <message>
        <source>This version has no toolset %1.</source>
        <translation>Esta versión no tiene el conjunto de herramientas %1.</translation>
    </message>
    <message>
        <source>This version of Forge cannot start [[services]].</source>
        <translation>Esta versión de Forge no puede iniciar [[services]].</translation>
    </message>
    <message>
        <source>This version serves /mcp/operator.</source>
        <translation>Esta versión ofrece /mcp/operator.</translation>
    </message>
    <message>
        <source>This version was rejected.</source>
        <translation>Esta versión se rechazó.</translation>
    </message>
    <message>
        <source>This was done already, and its secret is shown only once.</source>
        <translation>Esto ya se hizo, y su secreto se muestra una sola vez.</translation>
    </message>
    <message>
        <source>This was not done, because the core is not connected.</source>
        <translation>Esto no se hizo, porque no hay conexión con el núcleo.</translation>
    </message>
    <message>
        <source>This was the test file %1.</source>
        <translation>Este era el archivo de pruebas %1.</translation>
    </message>
    <message>
        <source>This would also push %1 earlier commits that %2 lacks, and that are not part of the reviewed change.</source>
        <translation>Se enviarían también %1 commits anteriores que le faltan a %2 y que no forman parte del cambio revisado.</translation>
    </message>
    <message>
        <source>This would also push one earlier commit that %1 lacks, and that is not part of the reviewed change.</source>
        <translation>Se enviaría también un commit anterior que le falta a %1 y que no forma parte del cambio revisado.</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>Time limit for a turn</source>
        <translation>Tiempo por turno</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>To pack these into one file, run: forge run export %1 --out FILE</source>
        <translation>Para reunirlos en un solo archivo, ejecute: forge run export %1 --out ARCHIVO</translation>
    </message>
    <message>
        <source>To publish</source>
        <translation>Por publicar</translation>
    </message>
    <message>
        <source>To remove a provider&apos;s key, run: forge provider set PROVIDER --forget-key</source>
        <translation>Para quitar la clave de un proveedor, ejecute: forge provider set PROVEEDOR --forget-key</translation>
    </message>
    <message>
        <source>To restore a forge.dump, copy it to database/forge.dump in a new home.</source>
        <translation>Para restaurar un forge.dump, cópielo a database/forge.dump en una carpeta de Forge nueva.</translation>
    </message>
    <message>
        <source>To retry or reject</source>
        <translation>Por reintentar o rechazar</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>To work on this computer again: forge core use local</source>
        <translation>Para volver a trabajar en este equipo: forge core use local</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Tokens and settings</source>
        <translation>Tokens y ajustes</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Took %1 screenshots.</source>
        <translation>Se tomaron %1 capturas.</translation>
    </message>
    <message>
        <source>Took one screenshot.</source>
        <translation>Se tomó una captura.</translation>
    </message>
    <message>
        <source>Toolchains</source>
        <translation>Cadenas de herramientas</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Tree %1, from %2</source>
        <translation>Árbol %1, a partir de %2</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Trust the bundles that a key signs</source>
        <translation>Confiar en los paquetes que firma una clave</translation>
    </message>
    <message>
        <source>Trust the certificates in this file, for a private authority</source>
        <translation>Confiar en los certificados de este archivo, para una autoridad privada</translation>
    </message>
    <message>
        <source>Trust this fingerprint or PEM file, in place of the trusted signers</source>
        <translation>Confiar en esta huella o este archivo PEM, en lugar de los firmantes de confianza</translation>
    </message>
    <message>
        <source>Trust this key</source>
        <translation>Confiar en esta clave</translation>
    </message>
    <message>
        <source>Trust this key…</source>
        <translation>Confiar en esta clave…</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>De confianza</translation>
    </message>
    <message>
        <source>Trusted as %1</source>
        <translation>De confianza, como %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Volver a intentarlo</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>Try again once it is back.</source>
        <translation>Vuelva a intentarlo cuando esté de nuevo en marcha.</translation>
    </message>
    <message>
        <source>Try again once it is.</source>
        <translation>Vuelva a intentarlo cuando la haya.</translation>
    </message>
    <message>
        <source>Try again when it has ended.</source>
        <translation>Vuelva a intentarlo cuando haya terminado.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, run: forge doctor</source>
        <translation>Vuelva a intentarlo. Si sigue ocurriendo, ejecute: forge doctor</translation>
    </message>
    <message>
        <source>Try fewer letters, or the start of a run&apos;s id.</source>
        <translation>Pruebe con menos letras, o con el principio del id de una ejecución.</translation>
    </message>
    <message>
        <source>Try fewer letters.</source>
        <translation>Pruebe con menos letras.</translation>
    </message>
    <message>
        <source>Try fewer words, or another filter.</source>
        <translation>Pruebe con menos palabras, o con otro filtro.</translation>
    </message>
    <message>
        <source>Try other words, or another state.</source>
        <translation>Pruebe con otras palabras u otro estado.</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Two commands are called %1.</source>
        <translation>Hay dos comandos llamados %1.</translation>
    </message>
    <message>
        <source>Two schemas are named %1.</source>
        <translation>Hay dos esquemas llamados %1.</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Escriba un comando</translation>
    </message>
    <message>
        <source>Type a command, a project or a run</source>
        <translation>Escriba un comando, un proyecto o una ejecución</translation>
    </message>
    <message>
        <source>Type an ordinary space in its place.</source>
        <translation>Escriba un espacio normal en su lugar.</translation>
    </message>
    <message>
        <source>Type them again.</source>
        <translation>Vuelva a escribirlas.</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Uncommitted work</source>
        <translation>Trabajo sin commit</translation>
    </message>
    <message>
        <source>Uncommitted work is only in your own folder, which the core cannot see.</source>
        <translation>El trabajo sin commit solo está en su propia carpeta, que el núcleo no puede ver.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: «%1».</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Se desconoce</translation>
    </message>
    <message>
        <source>Unlock it, then try again.</source>
        <translation>Desbloquéelo y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Unseen</source>
        <translation>Sin ver</translation>
    </message>
    <message>
        <source>Until its tools are approved, the change is only marked as read</source>
        <translation>Hasta que se aprueben sus herramientas, el cambio solo queda marcado como leído</translation>
    </message>
    <message>
        <source>Until you approve that it is gone, the check fails.</source>
        <translation>Mientras no apruebe su eliminación, la comprobación falla.</translation>
    </message>
    <message>
        <source>Up to %1 times</source>
        <translation>Hasta %1 veces</translation>
    </message>
    <message>
        <source>Upgrade Forge, or unpack the bundle and open report.html.</source>
        <translation>Actualice Forge, o descomprima el paquete y abra report.html.</translation>
    </message>
    <message>
        <source>Upgrade Forge, then try again.</source>
        <translation>Actualice Forge y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Upgrade Forge.</source>
        <translation>Actualice Forge.</translation>
    </message>
    <message>
        <source>Upgrade it.</source>
        <translation>Actualícelo.</translation>
    </message>
    <message>
        <source>Upgrade the core, or use a client of Forge %1.</source>
        <translation>Actualice el núcleo, o use un cliente de Forge %1.</translation>
    </message>
    <message>
        <source>Upgrade this client to Forge %1.</source>
        <translation>Actualice este cliente a Forge %1.</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>Mantenimiento</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Use --json.</source>
        <translation>Use --json.</translation>
    </message>
    <message>
        <source>Use Forge from your desktop session, or start a Secret Service such as GNOME Keyring or KeePassXC.</source>
        <translation>Use Forge desde su sesión de escritorio, o inicie un Secret Service como GNOME Keyring o KeePassXC.</translation>
    </message>
    <message>
        <source>Use a backup of this Forge. `forge vault show` names its key.</source>
        <translation>Use una copia de seguridad de este Forge. `forge vault show` indica su clave.</translation>
    </message>
    <message>
        <source>Use a backup that was made with --passphrase-file.</source>
        <translation>Use una copia de seguridad hecha con --passphrase-file.</translation>
    </message>
    <message>
        <source>Use a repository with Git&apos;s default SHA-1 ids.</source>
        <translation>Use un repositorio con los identificadores SHA-1 predeterminados de Git.</translation>
    </message>
    <message>
        <source>Use a repository without Git LFS.</source>
        <translation>Use un repositorio sin Git LFS.</translation>
    </message>
    <message>
        <source>Use a repository without them.</source>
        <translation>Use un repositorio que no los tenga.</translation>
    </message>
    <message>
        <source>Use a shorter one, such as a UUID.</source>
        <translation>Use uno más corto, como un UUID.</translation>
    </message>
    <message>
        <source>Use a smaller repository.</source>
        <translation>Use un repositorio más pequeño.</translation>
    </message>
    <message>
        <source>Use a token made with: forge token create --name NAME --scope %1</source>
        <translation>Use un token creado con: forge token create --name NOMBRE --scope %1</translation>
    </message>
    <message>
        <source>Use an address that the certificate names.</source>
        <translation>Use una dirección que figure en el certificado.</translation>
    </message>
    <message>
        <source>Use another, such as a UUID.</source>
        <translation>Use otro, como un UUID.</translation>
    </message>
    <message>
        <source>Use https, or an SSH tunnel to a port on localhost.</source>
        <translation>Use https, o un túnel SSH a un puerto de localhost.</translation>
    </message>
    <message>
        <source>Use https://, ssh://, git://, http://, file:/// or USER@HOST:PATH.</source>
        <translation>Use https://, ssh://, git://, http://, file:/// o USUARIO@HOST:RUTA.</translation>
    </message>
    <message>
        <source>Use letters, digits and underscores, and do not begin with a digit.</source>
        <translation>Use letras, dígitos y guiones bajos, y no empiece con un dígito.</translation>
    </message>
    <message>
        <source>Use letters, digits, dashes and slashes, with no refs/ in front.</source>
        <translation>Use letras, dígitos, guiones y barras, sin refs/ delante.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Use uno de estos: %1.</translation>
    </message>
    <message>
        <source>Use one with 1 to %1 pixels a side, and at most %2 million in all.</source>
        <translation>Use una de 1 a %1 píxeles por lado, y de %2 millones en total como máximo.</translation>
    </message>
    <message>
        <source>Use the account and the machine that saved the first secret.</source>
        <translation>Use la cuenta y la máquina que guardaron el primer secreto.</translation>
    </message>
    <message>
        <source>Use the bubblewrap runner, or make the change yourself and verify it with --uncommitted.</source>
        <translation>Use el entorno de ejecución bubblewrap, o haga usted el cambio y verifíquelo con --uncommitted.</translation>
    </message>
    <message>
        <source>Use the core %1</source>
        <translation>Usar el núcleo %1</translation>
    </message>
    <message>
        <source>Use this computer</source>
        <translation>Usar este equipo</translation>
    </message>
    <message>
        <source>Use this image</source>
        <translation>Usar esta imagen</translation>
    </message>
    <message>
        <source>Using %1 from %2</source>
        <translation>Se usa %1 de %2</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Bóveda</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Verdicts are about the newest revision</source>
        <translation>Los veredictos se dan sobre la revisión más reciente</translation>
    </message>
    <message>
        <source>Verdicts wait for the run to end</source>
        <translation>Los veredictos se dan cuando termina la ejecución</translation>
    </message>
    <message>
        <source>Verification rewrote this file, so the checks may not have seen it as it would ship.</source>
        <translation>La verificación reescribió este archivo, así que puede que las comprobaciones no lo hayan visto tal como se entregaría.</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificada</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>Verify a change to the sample project; it needs no model</source>
        <translation>Verificar un cambio en el proyecto de ejemplo; no necesita ningún modelo</translation>
    </message>
    <message>
        <source>Verify the uncommitted work, new files included</source>
        <translation>Verificar el trabajo sin commit, incluidos los archivos nuevos</translation>
    </message>
    <message>
        <source>Verify this branch or commit, against its merge base with the default branch</source>
        <translation>Verificar esta rama o commit, respecto a su ancestro común con la rama predeterminada</translation>
    </message>
    <message>
        <source>Verify this patch; - reads standard input</source>
        <translation>Verificar este parche; con - se lee de la entrada estándar</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Verificando</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Wait for it to end.</source>
        <translation>Espere a que termine.</translation>
    </message>
    <message>
        <source>Wait for it, cancel it, or use --force.</source>
        <translation>Espere a que termine, cancélela, o use --force.</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation>Espere a que termine, o cancélela.</translation>
    </message>
    <message>
        <source>Wait for some of them to end, or cancel some.</source>
        <translation>Espere a que terminen algunas, o cancele alguna.</translation>
    </message>
    <message>
        <source>Wait for that run to end, then try again.</source>
        <translation>Espere a que termine esa ejecución y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Wait for that to end.</source>
        <translation>Espere a que eso termine.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Waiting for other changes: %1</source>
        <translation>A la espera de otros cambios: %1</translation>
    </message>
    <message>
        <source>Waiting for the core to return.</source>
        <translation>Esperando a que vuelva el núcleo.</translation>
    </message>
    <message>
        <source>WebEngine gave up on it.</source>
        <translation>WebEngine no pudo con ella.</translation>
    </message>
    <message>
        <source>WebEngine has no sandbox for root</source>
        <translation>WebEngine no tiene entorno aislado para root</translation>
    </message>
    <message>
        <source>What Forge runs</source>
        <translation>Lo que ejecuta Forge</translation>
    </message>
    <message>
        <source>What is missing</source>
        <translation>Lo que falta</translation>
    </message>
    <message>
        <source>What is older than this many days, in place of the retention setting</source>
        <translation>Lo que tenga más de estos días, en lugar del ajuste de retención</translation>
    </message>
    <message>
        <source>What is risky, was rejected before, or lies outside the digest must be named with --tool or --instructions.</source>
        <translation>Lo que es arriesgado, se rechazó antes o queda fuera del hash debe indicarse con --tool o --instructions.</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Qué está mal</translation>
    </message>
    <message>
        <source>What it opened</source>
        <translation>A qué daba acceso</translation>
    </message>
    <message>
        <source>What it opens</source>
        <translation>A qué da acceso</translation>
    </message>
    <message>
        <source>What it opens; operator, which makes no decisions, if left out</source>
        <translation>A qué da acceso; si se omite, operator, que no toma decisiones</translation>
    </message>
    <message>
        <source>What its annotations say. Nothing has checked them.</source>
        <translation>Lo que dicen sus anotaciones. Nada las ha comprobado.</translation>
    </message>
    <message>
        <source>What should be different here?</source>
        <translation>¿Qué debería ser distinto aquí?</translation>
    </message>
    <message>
        <source>What should change, and how you will know that it is right</source>
        <translation>Qué debe cambiar, y cómo sabrá usted que está bien</translation>
    </message>
    <message>
        <source>What the definition %1 held now stands elsewhere.</source>
        <translation>Lo que contenía la definición %1 ahora está en otro lugar.</translation>
    </message>
    <message>
        <source>What the sandbox can see besides the code.</source>
        <translation>Lo que ve el entorno aislado además del código.</translation>
    </message>
    <message>
        <source>What the signer says</source>
        <translation>Lo que dice el firmante</translation>
    </message>
    <message>
        <source>What the worker should do</source>
        <translation>Qué debe hacer el agente</translation>
    </message>
    <message>
        <source>What this lock file approves</source>
        <translation>Lo que aprueba este archivo de bloqueo</translation>
    </message>
    <message>
        <source>What to call it; its host if left out</source>
        <translation>Cómo llamarlo; su host si se omite</translation>
    </message>
    <message>
        <source>What to call its owner</source>
        <translation>Cómo llamar a su propietario</translation>
    </message>
    <message>
        <source>What to call the project</source>
        <translation>Cómo llamar al proyecto</translation>
    </message>
    <message>
        <source>What to call the run and its commit</source>
        <translation>Cómo llamar a la ejecución y a su commit</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>Qué decir</translation>
    </message>
    <message>
        <source>What you permit</source>
        <translation>Lo que usted permite</translation>
    </message>
    <message>
        <source>Whatever uses this token is refused from now on. This cannot be undone.</source>
        <translation>A partir de ahora se rechazará todo lo que use este token. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Dónde se ejecuta</translation>
    </message>
    <message>
        <source>Where set-up and checks run; host is not sandboxed</source>
        <translation>Dónde se ejecutan la preparación y las comprobaciones; host no está aislado</translation>
    </message>
    <message>
        <source>Who or what will use it</source>
        <translation>Quién o qué lo usará</translation>
    </message>
    <message>
        <source>Who or what will use it; its verdicts carry this name</source>
        <translation>Quién o qué lo usará; sus veredictos llevan este nombre</translation>
    </message>
    <message>
        <source>Whoever gets it checks it with: forge evidence verify FILE --key %1</source>
        <translation>Quien lo reciba lo comprueba con: forge evidence verify ARCHIVO --key %1</translation>
    </message>
    <message>
        <source>Whole repository</source>
        <translation>Todo el repositorio</translation>
    </message>
    <message>
        <source>Why earlier attempts were rejected</source>
        <translation>Por qué se rechazaron los intentos anteriores</translation>
    </message>
    <message>
        <source>Why screenshots went unreviewed; it never covers a failed check</source>
        <translation>Por qué quedaron capturas sin revisar; nunca cubre una comprobación fallida</translation>
    </message>
    <message>
        <source>Why, for whoever reads the lock file</source>
        <translation>El motivo, para quien lea el archivo de bloqueo</translation>
    </message>
    <message>
        <source>With a high-risk finding: %1</source>
        <translation>Con un hallazgo de riesgo alto: %1</translation>
    </message>
    <message>
        <source>With a passphrase the master key goes into the file, sealed under it. Without one, the secrets open only where that key is.</source>
        <translation>Con una frase de contraseña, la clave maestra se incluye en el archivo, cifrada con ella. Sin frase, los secretos solo se abren donde esté esa clave.</translation>
    </message>
    <message>
        <source>With the new endpoint, give a key for it with --key-file, or --forget-key.</source>
        <translation>Junto con la nueva dirección, indique una clave para ella con --key-file, o use --forget-key.</translation>
    </message>
    <message>
        <source>Without a check, no run can be verified.</source>
        <translation>Sin una comprobación no se puede verificar ninguna ejecución.</translation>
    </message>
    <message>
        <source>Work with the projects and runs of a server on which forge serve is running.</source>
        <translation>Trabaje con los proyectos y las ejecuciones de un servidor en el que esté en marcha forge serve.</translation>
    </message>
    <message>
        <source>Work with this saved core, or with local for this computer.</source>
        <translation>Trabajar con este núcleo guardado, o con local para este equipo.</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Workers and screenshots need a sandbox even when checks run on the host. docs/sandbox.md says how to allow one.</source>
        <translation>Los agentes y las capturas necesitan un entorno aislado aunque las comprobaciones se ejecuten en el host. docs/sandbox.md explica cómo permitirlo.</translation>
    </message>
    <message>
        <source>Workers need bubblewrap even when checks run in containers. docs/sandbox.md says how to allow it.</source>
        <translation>Los agentes necesitan bubblewrap aunque las comprobaciones se ejecuten en contenedores. docs/sandbox.md explica cómo permitirlo.</translation>
    </message>
    <message>
        <source>Workers&apos; toolchains</source>
        <translation>Cadenas de herramientas (agentes)</translation>
    </message>
    <message>
        <source>Working tree</source>
        <translation>Árbol de trabajo</translation>
    </message>
    <message>
        <source>Working with a passphrase takes 256 MiB of memory, which is not free.</source>
        <translation>Trabajar con una frase de contraseña requiere 256 MiB de memoria, que no están libres.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>Write a PNG that highlights the changes, or a folder of them</source>
        <translation>Escribir un PNG que resalte los cambios, o una carpeta de ellos</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Write a run&apos;s evidence to one signed file</source>
        <translation>Guardar la evidencia de una ejecución en un solo archivo firmado</translation>
    </message>
    <message>
        <source>Write all runs, evidence, settings and secrets to one file</source>
        <translation>Guardar en un archivo todas las ejecuciones, la evidencia, los ajustes y los secretos</translation>
    </message>
    <message>
        <source>Write it as %1 = [&quot;%2&quot;].</source>
        <translation>Escríbalo como %1 = [&quot;%2&quot;].</translation>
    </message>
    <message>
        <source>Write it as HOST or HOST:PORT, with no scheme or path.</source>
        <translation>Escríbalo como HOST o HOST:PUERTO, sin esquema ni ruta.</translation>
    </message>
    <message>
        <source>Write it as NAME=VALUE.</source>
        <translation>Escríbalo como NOMBRE=VALOR.</translation>
    </message>
    <message>
        <source>Write it as NAME@sha256:DIGEST, where the digest is 64 lower-case hex digits.</source>
        <translation>Escríbala como NOMBRE@sha256:HASH, donde el hash consta de 64 dígitos hexadecimales en minúsculas.</translation>
    </message>
    <message>
        <source>Write it as sha256:%1</source>
        <translation>Escríbalo como sha256:%1</translation>
    </message>
    <message>
        <source>Write it in pixels, as in &quot;1280x720&quot;.</source>
        <translation>Escríbalo en píxeles, como en &quot;1280x720&quot;.</translation>
    </message>
    <message>
        <source>Write it with no quotes and no unit, as in %1 = %2.</source>
        <translation>Escríbalo sin comillas ni unidad, como en %1 = %2.</translation>
    </message>
    <message>
        <source>Write it with no quotes, as in %1 = true.</source>
        <translation>Escríbalo sin comillas, como en %1 = true.</translation>
    </message>
    <message>
        <source>Write one with &apos;forge schema approve&apos;, or name another with --lock.</source>
        <translation>Cree uno con &apos;forge schema approve&apos;, o indique otro con --lock.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Yes: it is done, or the run is verified</source>
        <translation>Sí: está hecho, o la ejecución está verificada</translation>
    </message>
    <message>
        <source>You are signed out of %1.</source>
        <translation>No tiene sesión iniciada en %1.</translation>
    </message>
    <message>
        <source>You will have seen all that changed in these.</source>
        <translation>Habrá visto todo lo que cambió en ellas.</translation>
    </message>
    <message>
        <source>You will need another one to go on working with this core.</source>
        <translation>Necesitará otro para seguir trabajando con este núcleo.</translation>
    </message>
    <message>
        <source>Your comments on the screenshots go along, and so does the list of those you rejected.</source>
        <translation>Se incluyen sus comentarios sobre las capturas, y también la lista de las que rechazó.</translation>
    </message>
    <message>
        <source>Your forge.toml is not committed as it stands. This is from the last commit, which is where Forge reads it.</source>
        <translation>Su forge.toml tiene cambios sin commit. Esto procede del último commit, que es de donde lo lee Forge.</translation>
    </message>
    <message>
        <source>Your forge.toml is not in the base commit, which is where Forge reads it. Commit it first.</source>
        <translation>Su forge.toml no está en el commit base, que es donde lo lee Forge. Haga commit de él primero.</translation>
    </message>
    <message>
        <source>Your own folders and logins</source>
        <translation>Sus propias carpetas y sesiones</translation>
    </message>
    <message>
        <source>Your token may not make decisions</source>
        <translation>Su token no puede tomar decisiones</translation>
    </message>
    <message>
        <source>Your token may only read</source>
        <translation>Su token solo puede leer</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>[NAME: ]COMMAND, used where there is no forge.toml</source>
        <translation>[NOMBRE: ]COMANDO, para cuando no hay forge.toml</translation>
    </message>
    <message>
        <source>\ No newline at end of file</source>
        <translation>\ Sin salto de línea al final del archivo</translation>
    </message>
    <message>
        <source>`%1` failed in the sandbox. %2 %3</source>
        <translation>`%1` falló en el entorno aislado. %2 %3</translation>
    </message>
    <message>
        <source>a copy of the work so far</source>
        <translation>una copia del trabajo hecho hasta ahora</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a match for %1</source>
        <translation>un texto que coincida con %1</translation>
    </message>
    <message>
        <source>a multiple of %1</source>
        <translation>múltiplo de %1</translation>
    </message>
    <message>
        <source>a project</source>
        <translation>es un proyecto</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a whole number in range</source>
        <translation>un número entero dentro del rango</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>mayor que %1</translation>
    </message>
    <message>
        <source>added</source>
        <translation>añadido</translation>
    </message>
    <message>
        <source>all cores</source>
        <translation>todos los núcleos</translation>
    </message>
    <message>
        <source>all of, part %1</source>
        <translation>todas, parte %1</translation>
    </message>
    <message>
        <source>alternative %1</source>
        <translation>alternativa %1</translation>
    </message>
    <message>
        <source>an RFC 3339 time</source>
        <translation>una fecha y hora RFC 3339</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>an object with %1</source>
        <translation>un objeto con %1</translation>
    </message>
    <message>
        <source>any amount of memory</source>
        <translation>memoria sin límite</translation>
    </message>
    <message>
        <source>any of, option %1</source>
        <translation>al menos una, opción %1</translation>
    </message>
    <message>
        <source>any other member</source>
        <translation>cualquier otro miembro</translation>
    </message>
    <message>
        <source>apply the patch</source>
        <translation>aplicar el parche</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>como mínimo %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>base</source>
        <translation>base</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>menor que %1</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>binario</translation>
    </message>
    <message>
        <source>bubblewrap sandbox</source>
        <translation>entorno aislado de bubblewrap</translation>
    </message>
    <message>
        <source>bubblewrap works</source>
        <translation>bubblewrap funciona</translation>
    </message>
    <message>
        <source>by run %1, %2</source>
        <translation>en la ejecución %1, %2</translation>
    </message>
    <message>
        <source>check out %1</source>
        <translation>extraer %1</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>commit</translation>
    </message>
    <message>
        <source>compare with %1</source>
        <translation>comparar con %1</translation>
    </message>
    <message>
        <source>container</source>
        <translation>contenedor</translation>
    </message>
    <message>
        <source>copy the download cache</source>
        <translation>copiar la caché de descargas</translation>
    </message>
    <message>
        <source>copy the repository</source>
        <translation>copiar el repositorio</translation>
    </message>
    <message>
        <source>copy the sample</source>
        <translation>copiar el ejemplo</translation>
    </message>
    <message>
        <source>copy the worker&apos;s files</source>
        <translation>copiar los archivos del agente</translation>
    </message>
    <message>
        <source>create %1</source>
        <translation>crear %1</translation>
    </message>
    <message>
        <source>create a folder in %1</source>
        <translation>crear una carpeta en %1</translation>
    </message>
    <message>
        <source>create its database</source>
        <translation>crear su base de datos</translation>
    </message>
    <message>
        <source>create the branch</source>
        <translation>crear la rama</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>oscuro</translation>
    </message>
    <message>
        <source>definition</source>
        <translation>definición</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>digest</source>
        <translation>hash</translation>
    </message>
    <message>
        <source>dump its database</source>
        <translation>volcar su base de datos</translation>
    </message>
    <message>
        <source>each item</source>
        <translation>cada elemento</translation>
    </message>
    <message>
        <source>each member&apos;s name</source>
        <translation>el nombre de cada miembro</translation>
    </message>
    <message>
        <source>enter %1</source>
        <translation>entrar en %1</translation>
    </message>
    <message>
        <source>executable</source>
        <translation>ejecutable</translation>
    </message>
    <message>
        <source>expires in %1 days</source>
        <translation>caduca en %1 días</translation>
    </message>
    <message>
        <source>expires in 1 day</source>
        <translation>caduca en 1 día</translation>
    </message>
    <message>
        <source>expires on %1</source>
        <translation>caduca el %1</translation>
    </message>
    <message>
        <source>expires within a day</source>
        <translation>caduca en menos de un día</translation>
    </message>
    <message>
        <source>fetch %1</source>
        <translation>obtener %1</translation>
    </message>
    <message>
        <source>fill a new database from its dump</source>
        <translation>llenar una base de datos nueva con su volcado</translation>
    </message>
    <message>
        <source>find a browser in the image</source>
        <translation>encontrar un navegador en la imagen</translation>
    </message>
    <message>
        <source>fingerprint</source>
        <translation>huella</translation>
    </message>
    <message>
        <source>finish %1</source>
        <translation>terminar %1</translation>
    </message>
    <message>
        <source>forge %1 is done on the core&apos;s own machine, and this core is at %2.</source>
        <translation>forge %1 se hace en la máquina del propio núcleo, y este núcleo está en %2.</translation>
    </message>
    <message>
        <source>forge %1 works only on the core&apos;s own machine.</source>
        <translation>forge %1 solo funciona en la máquina del propio núcleo.</translation>
    </message>
    <message>
        <source>forge mcp serve needs --toolset operator.</source>
        <translation>forge mcp serve necesita --toolset operator.</translation>
    </message>
    <message>
        <source>free of repeated items</source>
        <translation>una lista sin elementos repetidos</translation>
    </message>
    <message>
        <source>hand its database to a service account</source>
        <translation>ceder su base de datos a una cuenta de servicio</translation>
    </message>
    <message>
        <source>hand the login to the worker</source>
        <translation>entregar la sesión al agente</translation>
    </message>
    <message>
        <source>host, not sandboxed</source>
        <translation>host, sin aislar</translation>
    </message>
    <message>
        <source>if it is</source>
        <translation>si es</translation>
    </message>
    <message>
        <source>ignored or overridden</source>
        <translation>parte ignorada o anulada</translation>
    </message>
    <message>
        <source>in %1 days</source>
        <translation>dentro de %1 días</translation>
    </message>
    <message>
        <source>in %1 files</source>
        <translation>en %1 archivos</translation>
    </message>
    <message>
        <source>in 1 day</source>
        <translation>dentro de 1 día</translation>
    </message>
    <message>
        <source>in 1 file</source>
        <translation>en 1 archivo</translation>
    </message>
    <message>
        <source>in the format %1</source>
        <translation>un valor con el formato %1</translation>
    </message>
    <message>
        <source>in the vault, saved %1</source>
        <translation>en la bóveda, guardada %1</translation>
    </message>
    <message>
        <source>in this Forge&apos;s key file, and it opens the secrets</source>
        <translation>en el archivo de clave de este Forge, y abre los secretos</translation>
    </message>
    <message>
        <source>in this account&apos;s keychain, and it opens the secrets</source>
        <translation>en el llavero de esta cuenta, y abre los secretos</translation>
    </message>
    <message>
        <source>included, under the passphrase</source>
        <translation>incluida, cifrada con la frase de contraseña</translation>
    </message>
    <message>
        <source>it is a local or private address that has not been admitted.</source>
        <translation>es una dirección local o privada que no ha sido admitida.</translation>
    </message>
    <message>
        <source>it is not an allowed host.</source>
        <translation>no es un host permitido.</translation>
    </message>
    <message>
        <source>it took too long.</source>
        <translation>tardó demasiado.</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>elemento %1</translation>
    </message>
    <message>
        <source>its name was not found.</source>
        <translation>no se encontró su nombre.</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>ahora mismo</translation>
    </message>
    <message>
        <source>keep the downloads</source>
        <translation>conservar las descargas</translation>
    </message>
    <message>
        <source>keep their evidence</source>
        <translation>conservan su evidencia</translation>
    </message>
    <message>
        <source>learn how %1 ended</source>
        <translation>saber cómo terminó %1</translation>
    </message>
    <message>
        <source>light</source>
        <translation>claro</translation>
    </message>
    <message>
        <source>local, or the name of a remote</source>
        <translation>local, o el nombre de un remoto</translation>
    </message>
    <message>
        <source>lock %1</source>
        <translation>bloquear %1</translation>
    </message>
    <message>
        <source>lock the login</source>
        <translation>bloquear la sesión</translation>
    </message>
    <message>
        <source>look for the image</source>
        <translation>buscar la imagen</translation>
    </message>
    <message>
        <source>lose their evidence after %1 days</source>
        <translation>pierden su evidencia a los %1 días</translation>
    </message>
    <message>
        <source>lose their evidence after one day</source>
        <translation>pierden su evidencia al cabo de un día</translation>
    </message>
    <message>
        <source>make a file in memory</source>
        <translation>crear un archivo en memoria</translation>
    </message>
    <message>
        <source>make a pipe</source>
        <translation>crear una tubería</translation>
    </message>
    <message>
        <source>measure the free space in %1</source>
        <translation>medir el espacio libre en %1</translation>
    </message>
    <message>
        <source>mode %1 to %2</source>
        <translation>modo de %1 a %2</translation>
    </message>
    <message>
        <source>mode %1 → %2</source>
        <translation>modo %1 → %2</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>modificado</translation>
    </message>
    <message>
        <source>must not be</source>
        <translation>no debe ser</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>sin usar</translation>
    </message>
    <message>
        <source>new file</source>
        <translation>archivo nuevo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>not a project yet</source>
        <translation>aún no es un proyecto</translation>
    </message>
    <message>
        <source>not at hand, so the secrets cannot be read yet</source>
        <translation>no está disponible, así que aún no se pueden leer los secretos</translation>
    </message>
    <message>
        <source>not by any run yet</source>
        <translation>aún en ninguna ejecución</translation>
    </message>
    <message>
        <source>not needed, since there are no secrets</source>
        <translation>no hace falta, porque no hay secretos</translation>
    </message>
    <message>
        <source>not sandboxed</source>
        <translation>sin aislar</translation>
    </message>
    <message>
        <source>of type %1</source>
        <translation>de tipo %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>one core</source>
        <translation>un núcleo</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>one of, option %1</source>
        <translation>solo una, opción %1</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>one project</source>
        <translation>un proyecto</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>una ejecución</translation>
    </message>
    <message>
        <source>one secret</source>
        <translation>un secreto</translation>
    </message>
    <message>
        <source>open %1</source>
        <translation>abrir %1</translation>
    </message>
    <message>
        <source>open a connection</source>
        <translation>abrir una conexión</translation>
    </message>
    <message>
        <source>open a socket in %1</source>
        <translation>abrir un socket en %1</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>la salida %1</translation>
    </message>
    <message>
        <source>pack the change</source>
        <translation>empaquetar el cambio</translation>
    </message>
    <message>
        <source>public hosts</source>
        <translation>hosts públicos</translation>
    </message>
    <message>
        <source>reach %1</source>
        <translation>acceder a %1</translation>
    </message>
    <message>
        <source>reach the engine</source>
        <translation>acceder al motor</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>leer %1</translation>
    </message>
    <message>
        <source>read standard input</source>
        <translation>leer la entrada estándar</translation>
    </message>
    <message>
        <source>read the commit</source>
        <translation>leer el commit</translation>
    </message>
    <message>
        <source>read the commit %1</source>
        <translation>leer el commit %1</translation>
    </message>
    <message>
        <source>read the ignore rules</source>
        <translation>leer las reglas de archivos ignorados</translation>
    </message>
    <message>
        <source>read the remote</source>
        <translation>leer el remoto</translation>
    </message>
    <message>
        <source>read the uncommitted work</source>
        <translation>leer el trabajo sin commit</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>solo lectura</translation>
    </message>
    <message>
        <source>record the change</source>
        <translation>registrar el cambio</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>eliminar %1</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>antes llamado %1</translation>
    </message>
    <message>
        <source>required</source>
        <translation>obligatorio</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ejecución</translation>
    </message>
    <message>
        <source>run Git</source>
        <translation>ejecutar Git</translation>
    </message>
    <message>
        <source>run its database</source>
        <translation>ejecutar su base de datos</translation>
    </message>
    <message>
        <source>some item</source>
        <translation>algún elemento</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>iniciar %1</translation>
    </message>
    <message>
        <source>start a container</source>
        <translation>iniciar un contenedor</translation>
    </message>
    <message>
        <source>start a sandbox</source>
        <translation>iniciar un entorno aislado</translation>
    </message>
    <message>
        <source>start its proxy</source>
        <translation>iniciar su proxy</translation>
    </message>
    <message>
        <source>symbolic link</source>
        <translation>enlace simbólico</translation>
    </message>
    <message>
        <source>take over standard input and output</source>
        <translation>tomar el control de la entrada y la salida estándar</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>the annotations</source>
        <translation>las anotaciones</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>la base</translation>
    </message>
    <message>
        <source>the change</source>
        <translation>el cambio</translation>
    </message>
    <message>
        <source>the database that FORGE_DATABASE_URL names</source>
        <translation>la base de datos que indica FORGE_DATABASE_URL</translation>
    </message>
    <message>
        <source>the definition %1</source>
        <translation>la definición %1</translation>
    </message>
    <message>
        <source>the engine&apos;s own limit on processes</source>
        <translation>el límite de procesos del propio motor</translation>
    </message>
    <message>
        <source>the input</source>
        <translation>la entrada</translation>
    </message>
    <message>
        <source>the output</source>
        <translation>la salida</translation>
    </message>
    <message>
        <source>the program&apos;s default</source>
        <translation>el predeterminado del programa</translation>
    </message>
    <message>
        <source>the project&apos;s repository</source>
        <translation>el repositorio del proyecto</translation>
    </message>
    <message>
        <source>the tool</source>
        <translation>la herramienta</translation>
    </message>
    <message>
        <source>the type %1</source>
        <translation>el tipo %1</translation>
    </message>
    <message>
        <source>the worker&apos;s copy</source>
        <translation>la copia del agente</translation>
    </message>
    <message>
        <source>this Forge</source>
        <translation>este Forge</translation>
    </message>
    <message>
        <source>those of the backup, in place of any that were here</source>
        <translation>los de la copia de seguridad, en lugar de los que hubiera aquí</translation>
    </message>
    <message>
        <source>too large to show; use --patch</source>
        <translation>demasiado grande para mostrarlo; use --patch</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árbol</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>bajo %1</translation>
    </message>
    <message>
        <source>unittest does not find this file, so its tests are not run.</source>
        <translation>unittest no encuentra este archivo, así que sus pruebas no se ejecutan.</translation>
    </message>
    <message>
        <source>unittest does not run tests outside a TestCase class.</source>
        <translation>unittest no ejecuta pruebas fuera de una clase TestCase.</translation>
    </message>
    <message>
        <source>up to %1 s</source>
        <translation>hasta %1 s</translation>
    </message>
    <message>
        <source>use %1</source>
        <translation>usar %1</translation>
    </message>
    <message>
        <source>use the system keychain</source>
        <translation>usar el llavero del sistema</translation>
    </message>
    <message>
        <source>used %1</source>
        <translation>usado %1</translation>
    </message>
    <message>
        <source>was</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>what %1 defines</source>
        <translation>lo que define %1</translation>
    </message>
    <message>
        <source>when it is not, also</source>
        <translation>si no lo es, además</translation>
    </message>
    <message>
        <source>when it is, also</source>
        <translation>si lo es, además</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>dentro de %1</translation>
    </message>
    <message>
        <source>within a day</source>
        <translation>en menos de un día</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>escribir %1</translation>
    </message>
    <message>
        <source>write its output</source>
        <translation>escribir su salida</translation>
    </message>
    <message>
        <source>write the bundle</source>
        <translation>escribir el paquete</translation>
    </message>
    <message>
        <source>write the commit</source>
        <translation>escribir el commit</translation>
    </message>
    <message>
        <source>write the patch</source>
        <translation>escribir el parche</translation>
    </message>
    <message>
        <source>write to its database</source>
        <translation>escribir en su base de datos</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>“%1” is no longer in the list, so it cannot be rejected.</source>
        <translation>«%1» ya no está en la lista, así que no se puede rechazar.</translation>
    </message>
    <message>
        <source>“%1” is not a path on the origin.</source>
        <translation>«%1» no es una ruta del origen.</translation>
    </message>
    <message>
        <source>“%1” is not a theme.</source>
        <translation>«%1» no es un tema.</translation>
    </message>
    <message>
        <source>“%1” is not a whole digest.</source>
        <translation>«%1» no es un hash completo.</translation>
    </message>
    <message>
        <source>“%1” is not a width and a height.</source>
        <translation>«%1» no es un ancho y un alto.</translation>
    </message>
    <message>
        <source>“%1” is not an ARIA role.</source>
        <translation>«%1» no es un rol de ARIA.</translation>
    </message>
    <message>
        <source>“%1” is not the digest of what is in the file.</source>
        <translation>«%1» no es el hash de lo que hay en el archivo.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>«%1» no es el nombre de una imagen.</translation>
    </message>
    <message>
        <source>“%1” is not the name of one program.</source>
        <translation>«%1» no es el nombre de un solo programa.</translation>
    </message>
    <message>
        <source>“%1” must be a list of names, each given once.</source>
        <translation>«%1» debe ser una lista de nombres, sin repetir ninguno.</translation>
    </message>
    <message>
        <source>“%1” must be a list of one or more schemas.</source>
        <translation>«%1» debe ser una lista de uno o más esquemas.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>«%1» debe ser una lista.</translation>
    </message>
    <message>
        <source>“%1” must be a number above zero.</source>
        <translation>«%1» debe ser un número mayor que cero.</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>«%1» debe ser un número.</translation>
    </message>
    <message>
        <source>“%1” must be a plain name that begins with a letter or an underscore.</source>
        <translation>«%1» debe ser un nombre simple que empiece por una letra o un guion bajo.</translation>
    </message>
    <message>
        <source>“%1” must be a schema, or a list of one or more schemas.</source>
        <translation>«%1» debe ser un esquema, o una lista de uno o más esquemas.</translation>
    </message>
    <message>
        <source>“%1” must be a string.</source>
        <translation>«%1» debe ser una cadena de texto.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, zero or more.</source>
        <translation>«%1» debe ser un número entero, cero o mayor.</translation>
    </message>
    <message>
        <source>“%1” must be an object whose members are lists of names.</source>
        <translation>«%1» debe ser un objeto cuyos miembros sean listas de nombres.</translation>
    </message>
    <message>
        <source>“%1” must be an object whose members are schemas or lists of names.</source>
        <translation>«%1» debe ser un objeto cuyos miembros sean esquemas o listas de nombres.</translation>
    </message>
    <message>
        <source>“%1” must be an object whose members are schemas.</source>
        <translation>«%1» debe ser un objeto cuyos miembros sean esquemas.</translation>
    </message>
    <message>
        <source>“%1” must be one schema: an object, true or false.</source>
        <translation>«%1» debe ser un solo esquema: un objeto, true o false.</translation>
    </message>
    <message>
        <source>“%1” must be string, number, integer, boolean, object, array or null, or a list of those.</source>
        <translation>«%1» debe ser string, number, integer, boolean, object, array o null, o una lista de ellos.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
</context>
</TS>
