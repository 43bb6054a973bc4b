<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="128" tileheight="92" tilecount="4" columns="4">
 <tileoffset x="0" y="28"/>
 <image source="ground.png" width="512" height="92"/>
 <tile id="0" type="grass">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1" type="grass">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2" type="meadow">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3" type="meadow">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
