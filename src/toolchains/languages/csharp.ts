import { join } from 'node:path';
import type { Recipe, Toolchain } from '../toolchain';

const manifest = (reference: string) => ({
  'Main.csproj': `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <InvariantGlobalization>true</InvariantGlobalization>
    <UseAppHost>false</UseAppHost>
    <NuGetAudit>false</NuGetAudit>
  </PropertyGroup>
  <ItemGroup>
    ${reference}
  </ItemGroup>
</Project>
`,
});

/** MSBuild reads `%XX` as a plain character, in XML and in its own syntax alike. */
const escaped = (path: string): string =>
  path.replace(/[%$@;?*'"<>&]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

const versionProject = (folder: string): string => `<Project>
  <Target Name="Version">
    <GetAssemblyIdentity AssemblyFiles="${escaped(folder)}/MongoDB.Driver.dll">
      <Output TaskParameter="Assemblies" ItemName="Driver" />
    </GetAssemblyIdentity>
    <Message Importance="high" Text="MongoDB.Driver/%(Driver.Version)" />
  </Target>
</Project>
`;

const compiled: Pick<Recipe, 'versionPattern' | 'build' | 'run'> = {
  versionPattern: /MongoDB\.Driver\/(\d+\.\d+\.\d+)/,
  build: ({ optimised }) => [
    [
      'dotnet',
      ...['build', 'Main.csproj', '--configuration', optimised ? 'Release' : 'Debug', '--output', 'out'],
      ...['--disable-build-servers', '--verbosity', 'quiet', '-p:RunAnalyzers=false', '-clp:ErrorsOnly'],
    ],
  ],
  run: ({ project }) => ['dotnet', join(project, 'out', 'Main.dll')],
};

export const csharp: Toolchain = {
  language: 'csharp',
  probes: [['dotnet', '--version']],
  install: 'Install the .NET SDK 8 or later, with access to NuGet.',
  driver: 'MongoDB.Driver',
  entry: 'Program.cs',
  manifest: manifest('<PackageReference Include="MongoDB.Driver" Version="3.*" />'),
  standalone: ['dotnet run --configuration Release'],
  recipes: [
    {
      ...compiled,
      origin: 'registry',
      resolve: [['dotnet', 'restore', '--disable-build-servers', '--verbosity', 'quiet']],
      version: ['cat', 'obj/project.assets.json'],
    },
  ],
  local: (folder) => ({
    ...compiled,
    origin: 'local',
    manifest: manifest(`<Reference Include="${escaped(folder)}/*.dll" />`),
    scaffold: { 'version.proj': versionProject(folder) },
    version: ['dotnet', 'msbuild', 'version.proj', '-nologo', '-nodeReuse:false'],
  }),
};
