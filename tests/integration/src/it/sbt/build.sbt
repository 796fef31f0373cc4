// Builds a Scala job beside the sources of ../maven. RebuildIT puts the two together.
name := "orders"
version := "1"
scalaVersion := "2.12.21"

val Processor = config("processor").hide
ivyConfigurations += Processor
libraryDependencies ++= Seq(
  "dev.jsonsample" % "jsonsample-runtime" % "0.1.0",
  "dev.jsonsample" % "jsonsample-processor" % "0.1.0" % Processor,
  "org.apache.spark" %% "spark-sql" % "3.5.10" % Provided
)

// Runs the processor ahead of both compilers, so that Scala sees the generated classes.
Compile / sourceGenerators += Def.task {
  val output = (Compile / sourceManaged).value / "jsonsample"
  IO.delete(output)
  IO.createDirectory(output)
  val javac = Seq(
    "javac", "-proc:only", "-encoding", "UTF-8", "-d", output.getPath,
    "-classpath", Path.makeString((Compile / dependencyClasspath).value.files),
    "-processorpath", Path.makeString(update.value.select(configurationFilter(Processor.name))),
    "-Ajsonsample.sampleDirs=" + (Compile / resourceDirectory).value
  ) ++ ((Compile / javaSource).value ** "*Sample.java").getPaths
  if (sys.process.Process(javac).! != 0) sys.error("jsonsample found errors")
  (output ** "*.java").get
}.taskValue

// Samples may hold real values, and only the compiler needs them.
Compile / packageBin / mappings ~= (_.filterNot(entry => file(entry._2).toPath.startsWith("samples")))
